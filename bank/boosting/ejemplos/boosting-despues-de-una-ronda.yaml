respuesta:
- correctas:
  - subir los mal clasificados y normalizar
  - errados por e^α, después renormalizar
  - Más peso a los errores; se reescala a suma 1.
  - upweight de las misclassified y normalizacion
  - agrandar las falladas y dividir por el total
  - Se incrementan los incorrectos y se normalizan todos.
  - w*exp(alfa) si erró, luego w/sum(w)
  - Se aumenta el peso de las filas mal clasificadas y se normalizan los pesos para que sumen uno.
  - se les sube el peso a las q erro y dsp se renormaliza todo
  - Primero se multiplican por exp(α) los pesos de las observaciones erradas; segundo, se divide cada peso por la suma.
  - a las que le pifio les das mas importancia y despues acomodas todo para q vuelva a dar 1
  - Se renormaliza, luego de haber elevado la ponderación de los ejemplos en que el miembro se equivocó.
  - aumentas los pesos de los casos mal predichos y normalisas
  - Las instancias donde falló pasan a pesar más, y todo se reescala para que siga siendo una distribución de probabilidad.
  - "no se reinician: crecen los de las filas equivocadas y se vuelve a normalizar"
  - Los mal clasificados se multiplican por (1−e)/e, los acertados quedan igual, y se normaliza.
  - se repondera dandole mayor peso a lo q clasifico mal, y se ajustan para que el total sea 100%
  - Se amplifican los pesos de los puntos no acertados y además se los lleva a todos a sumar la unidad.
  - suben las incorrectas, bajan las correctas y se normaliza asi la suma siempre es 1
  - Por ejemplo, con diez filas de 0,1 y dos errores, las erradas pasan a 0,4 y después se divide todo por 1,6 para que el total vuelva a ser uno.
  - creo que primero agarras los datos que el stump clasifico mal y les inflas el peso segun alfa, y como ahi ya no suman 1 tenes que dividir a todos por la sumatoria
  - Se actualizan de modo que las muestras mal clasificadas cuenten más en la próxima ronda, así el siguiente clasificador les presta atención, y a continuación se normaliza el vector de pesos.
  - una es solo para las filas donde se equivoco, que se hacen mas pesadas con el factor e a la alfa, y la otra es para todas, que se reescalan para q sumen uno
  - A los registros que predijo incorrectamente se les asigna un peso mayor. Luego viene la renormalización, con lo cual los bien clasificados terminan pesando menos que antes y los errores se quedan con la mitad.
  - bueno lo que hace adaboost es aumentarle el peso a los mal clasificados para que el proximo arbol se enfoque ahi y por ultimo normaliza los pesos antes de arrancar de nuevo
  parciales:
  - texto: se aumenta el peso de los mal clasificados
    ideas: [1]
  - texto: Las filas erradas se multiplican por exp(α) para que el próximo miembro se concentre en ellas.
    ideas: [1]
  - texto: suben los de las que fallo y bajan los de las que acerto
    ideas: [1]
  - texto: A las observaciones en las que el clasificador se equivocó se les da más importancia, de manera que en la ronda siguiente el nuevo stump tenga que prestarles más atención que al resto.
    ideas: [1]
  - texto: se renormalizan para que sumen 1
    ideas: [2]
  - texto: Se actualizan los pesos y después se normalizan.
    ideas: [2]
  - texto: dividis cada peso por la suma de todos asi queda una distribucion
    ideas: [2]
  - texto: Se los modifica usando el voto y luego se reescalan todos para que el total vuelva a ser uno.
    ideas: [2]
  incorrectas:
  - texto: subir los bien clasificados y normalizar
    error: invertiste la reponderación
  - texto: Se disminuye el peso de las filas mal clasificadas y se normalizan los pesos para que sumen uno.
    error: invertiste la reponderación
  - texto: se les sube el peso a las q acerto y dsp se renormaliza todo
    error: invertiste la reponderación
  - texto: Primero se multiplican por exp(α) los pesos de las observaciones correctas; segundo, se divide cada peso por la suma.
    error: invertiste la reponderación
  - texto: Las filas que el miembro clasificó mal se consideran ruido, por lo que se descartan de la tabla, y las restantes se renormalizan para que el siguiente clasificador trabaje con datos más limpios.
    error: invertiste la reponderación
  - errados por e^α, sin renormalizar
  - Más peso a los errores; se reescala a suma 0.
  - texto: se reinician todos a 1/n
    error: reiniciaste los pesos
  - texto: Como cada ronda es independiente de la anterior, los pesos vuelven a ser todos iguales y se normalizan, así el nuevo miembro arranca sin ninguna preferencia por una fila u otra.
    error: reiniciaste los pesos
  - se aumenta el peso de los mal clasificados y se normaliza, y ademas se eliminan los bien clasificados
  - Suben los pesos de las erradas y luego se los vuelve a poner uniformes.
  - se sortean pesos nuevos al azar y despues se normalizan para q sumen 1
  - Se incrementan los incorrectos y se los estandariza a media cero y desvío uno.
  - creo que se multiplican todas las filas por alfa, las erradas y las acertadas por igual, y despues se reemplaza la etiqueta de cada una por su residuo para la ronda que viene
  - El voto se calcula como ln((1−e)/e), y los miembros más precisos pesan más.
  - al principio todos los pesos valen 1/n
  - La predicción final siempre es el signo de la suma ponderada de los miembros.
  - una cosa afecta a algunas filas y la otra a todas
  - pesos, alfa, ronda, filas, error
  - Se aumenta el peso de los bien clasificados y se renormaliza.
  - Se descartan los bien clasificados.
  - Los pesos se reinician a 1/n.
- correctas:
  - se suben los de las filas erradas y se normaliza
  - w_i ← w_i·e^α si falló, y después se divide todo por la suma.
  - mas peso a los mal clasificados, luego se reescalan para q sumen 1
  - Primero les das más importancia a los ejemplos en los que se equivocó, así el próximo se enfoca ahí, y después los ajustás a todos para que vuelvan a ser una distribución.
  - Los errores suben y los aciertos bajan; se renormalizan.
  - agrandar los de los fallos segun alfa y dividir por el total
  parciales:
  - texto: Se les sube el peso a las filas mal clasificadas.
    ideas: [1]
  incorrectas:
  - Se eliminan las filas bien clasificadas y se duplican las otras.
  - se actualizan y se pasan a la ronda siguiente
  - Se reinician todos a 1/n y se saca una muestra bootstrap nueva para que el próximo miembro sea distinto.
  - Se aumenta el peso de los bien clasificados, multiplicándolo por exp(α), y se renormaliza.
  - Se aumenta el peso de los mal clasificados y se renormaliza para que sumen α.
- correctas:
  - Subir los errados y renormalizar.
  - Se multiplican por e^α los pesos de las filas mal clasificadas y luego se normalizan todos para que sumen uno.
  - A las que salieron mal se les da más importancia, y después se divide todo por el total para que sume uno.
  - Primero agrandás el peso de las filas en las que el miembro le erró, así el próximo se concentra ahí, y después reescalás para que vuelva a ser una distribución. Queda justo la mitad del peso en las erradas.
  - "No se reinician: se agrandan los de las mal clasificadas y se normaliza."
  - w_i ← w_i·exp(α·1[y_i≠h(x_i)]) y después w ← w/Σw.
  - suben los d las mal clasificadas y dsp se normalisa
  parciales:
  - texto: Se aumenta el peso de las mal clasificadas.
    ideas: [1]
  - texto: Las filas en las que el miembro se equivocó ven su peso multiplicado por exp(α), de modo que cuanto mejor fue el miembro más crecen, y el siguiente queda obligado a prestarles atención.
    ideas: [1]
  - texto: Se renormalizan para que sumen 1; la otra no me la acuerdo.
    ideas: [2]
  incorrectas:
  - Se eliminan las filas que ya quedaron bien clasificadas y a las restantes se les vuelve a dar peso uniforme, para que la ronda siguiente arranque limpia.
  - Se actualizan según cómo le fue al miembro.
  - Se sube el peso de los mal clasificados y se renormaliza. Cuanto mayor fue el error del miembro, más grande es α.
  - Se aumenta el peso de los mal clasificados y se renormaliza, o sea se vuelven todos a 1/n.
- correctas:
  - se sube el peso de las que clasificó mal y después se normaliza
  - Multiplicás los errados por e^alfa y dividís todo por la suma
  - creo que se le da más importancia a los errores y se reescala para que sumen 1
  - si alfa es ln 3 las falladas triplican su peso, y luego se renormaliza
  - "Primero se actualizan: las mal predichas pesan más. Después se ajustan todos para que el total dé uno."
  incorrectas:
  - Se aumenta el peso de los bien clasificados por exp(α) y se renormaliza
  - Se suben los mal clasificados y se renormaliza, así que todas las filas vuelven a pesar lo mismo
  - Se multiplican por exp(α) los mal clasificados y se eliminan las filas acertadas
