diagnostico:
- correctas:
  - trata el barrio como número
  - categórica tomada como numérica
  - falta one-hot en el código
  - estandariza una variable nominal
  - la columna 1 va al scaler, no al encoder
  - el codigo no tiene orden y entra como continuo
  - El código de barrio es una categoría, pero se lo escala como si fuera una cantidad.
  - le hace onehot a la binaria y no a la q de verdad es categorica
  - "Las columnas están mal asignadas en el ColumnTransformer: el identificador quedó entre las numéricas."
  - no hay fuga, el error es usar el id de la categoria como valor numerico
  - Deja una variable cualitativa con codificación ordinal en un modelo lineal.
  - no arma dummies para los codigos, los mete en una sola columna
  - Interpreta etiquetas arbitrarias como magnitudes con orden y distancia.
  - aplica StandardScaler al barrio como si el 8 fuera el doble del 4
  - Ridge recibe el código como un entero y no como indicadoras.
  - usa label encoding para algo sin jerarquia
  - "Que la columna tenga números no la vuelve numérica: son nombres de categorías. El script la estandariza junto con la superficie, cuando debería pasar por el OneHotEncoder."
  - creo que el problema esta en el prep, pone el codigo en num, y por eso salen tan pocas columnas preparadas habiendo un monton de categorias
  - El pipeline y la validación están bien. Lo incorrecto es el tipo que se le asigna al código, que es nominal y se procesa como cuantitativo.
  - toma el numerito que identifica a cada zona como si midiera algo, y ademas lo escala, cuando es solo un rotulo que habria que codificar aparte
  incorrectas:
  - texto: hay fuga en el preprocesamiento
    error: viste una fuga que no hay
  - texto: El ColumnTransformer se ajusta con todos los datos antes de la validación cruzada.
    error: viste una fuga que no hay
  - texto: el fit_transform del print contamina los folds
    error: viste una fuga que no hay
  - está bien
  - no hay error, escala las numericas y codifica la categorica
  - numérica tomada como categórica
  - El código de barrio es una cantidad, pero se lo pasa por one-hot como si fuera una categoría.
  - trata la superficie como categoria y le arma demasiadas columnas
  - falta estandarizar el codigo de barrio antes de ridge
  - Trata el barrio como número y además evalúa sobre el entrenamiento.
  - el codigo entra como numerico, que esta bien, pero habia que usar minmax
  - La categoría entra como número, y también hay fuga porque el escalado queda fuera del pipeline.
  - falta escalar
  - las clases estan desbalanceadas
  - Ridge regulariza demasiado y lleva todos los coeficientes a cero.
  - "El error es permutar la columna: mezclar los valores al azar nunca sirve para medir importancia, porque la distribución queda igual y el modelo no nota ningún cambio."
  - el problema es el handle_unknown ignore, que hace que el encoder descarte los barrios que no conoce y asi se pierde toda la informacion de esa columna
  - "Cae en la trampa de las variables dummy: no elimina una de las columnas del one-hot y la colinealidad hace que el R² se desplome."
  - El R² casi no cambia al mezclar.
  - one hot crea una columna por categoria
  - hay que pensar que significa el codigo
  - las columnas, el encoder, el scaler, algo ahi
- correctas:
  - Trata el barrio como numérico.
  - El código de barrio es una variable categórica nominal y se la estandariza en lugar de codificarla con one-hot.
  - El número de barrio es solo un nombre, y lo usa como si fuera una cantidad.
  - En el ColumnTransformer la columna 1 quedó con las numéricas, y es el barrio, que son doce categorías sin orden. Se nota porque salen 4 columnas preparadas. La cochera, que es binaria, ni necesitaba one-hot.
  - "No es que el barrio no influya: está mal codificado, entra como número."
  - La categorical feature barrio va al StandardScaler en vez del OneHotEncoder.
  - el barrio lo escala como nro y es categorico, falta onehot
  incorrectas:
  - El error es usar Ridge, que lleva a cero los coeficientes de los atributos poco útiles, y además el escalador se ajusta fuera de los folds y hay fuga.
  - El R² es bajo con la columna mezclada y sin mezclar.
  - "Trata un número como categoría: el código de barrio pasa por one-hot en vez de estandarizarse."
  - El barrio se trata como número en vez de ir a one-hot. La superficie también debería pasar por one-hot, porque es entera.
  - "Trata una categoría como número: la cochera se estandariza en vez de pasar por one-hot."
- correctas:
  - barrio tratado como numérico
  - El código de barrio es nominal y lo manda al StandardScaler.
  - falta one hot en la columna 1
  - Le hace one-hot a cochera, que ya es binaria, y no al barrio, que era el que lo necesitaba.
  - Usa el número de barrio como si fuera una cantidad con orden.
  - "El ColumnTransformer tiene mal los índices: barrio quedó en \"num\"."
  - doce categorias metidas en una sola columna continua
  incorrectas:
  - Hay fuga porque escala antes de la validación cruzada.
  - Está bien, es una importancia por permutación.
  - ridge regulariza demasiado
  - "Trata una categoría como número: la superficie se estandariza en vez de pasar por one-hot."
- correctas:
  - barrio es categórica y la usa como numérica
  - El código de barrio va al StandardScaler cuando necesitaba one hot
  - Creo que están mal asignadas las columnas, barrio no se codifica como categoría
  - Toma el barrio como cantidad, como si el 10 fuera el doble del 5
  - El one-hot se lo aplica solo a cochera. Al barrio lo escala. Pero es nominal, no tiene orden.
  incorrectas:
  - "Trata un número como categoría: el barrio pasa por one-hot en vez de estandarizarse"
  - El error es que la superficie se estandariza en vez de pasar por one-hot
  - Al código de barrio le falta estandarizarse y domina por su escala
impacto:
- correctas:
  - impone un orden falso; el barrio sí influye
  - un solo coeficiente para todos, no vale
  - asume efecto lineal del código, conclusión falsa
  - una pendiente sobre números arbitrarios, conclusión inválida
  - inventa orden entre categorías y esconde su efecto
  - Ridge ajusta una única pendiente sobre un código sin orden, así que no capta su efecto. El dato sí importa.
  - no vale xq el modelo supone que a mayor codigo mas precio y eso no tiene sentido
  - No puede darle un valor propio a cada categoría; por eso mezclar no cambia nada, aunque la variable influye.
  - trata a los barrios como si estuvieran en fila y a igual distancia, con one hot se veria que pesan mucho
  - "La conclusión no se sostiene: un solo peso no representa efectos que suben y bajan sin relación con la numeración."
  - busca una recta entre el id y el target y no la hay, pero eso no significa que el dato no sirva
  - El modelo cree que un código es el doble de otro y desaprovecha la columna. Lo que concluye es erróneo.
  - fuerza una relacion monotona con el numero de categoria, la importancia da baja por la codificacion y no por el dato
  - Todas las categorías comparten un beta, multiplicado por una etiqueta arbitraria; no se puede concluir que sea irrelevante.
  - esta mal la conclusion, el lineal lee el codigo como cantidad y no distingue el efecto de cada zona
  - "Por dentro, el modelo multiplica el código por un coeficiente, como si pasar de una categoría a la siguiente sumara siempre lo mismo. Como el orden es arbitrario, casi no lo usa. La conclusión no vale: el dato influye."
  - lo que pasa es que los barrios caros y baratos estan numerados de cualquier forma y una sola pendiente no los puede seguir, entonces romper la columna da igual pero en realidad explica un monton
  - La permutación solo muestra que este modelo no aprovecha la variable, porque le impone un orden y un único peso. Además, bien codificada, el R² subiría mucho.
  - creo que no sirve lo que concluye, al meterlo como numero queda un efecto proporcional al codigo en vez de uno distinto por categoria
  - "Es incorrecta: se le atribuye una jerarquía inexistente a las categorías y su aporte real queda oculto."
  parciales:
  - texto: impone un orden que no existe
    ideas: [1]
  - texto: El modelo le da un solo coeficiente al código y no puede asignar un efecto a cada categoría.
    ideas: [1]
  - texto: supone que el precio sube o baja parejo con el numero de barrio
    ideas: [1]
  - texto: la conclusion no vale
    ideas: [2]
  - texto: "Es falso que no influya: ese dato explica buena parte de la respuesta."
    ideas: [2]
  - texto: no se sostiene, el barrio si importa
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale, no influye
    error: diste por buena la conclusión
  - texto: El modelo le da un solo coeficiente, y como mezclar no cambia el R², queda probado que el dato no importa.
    error: diste por buena la conclusión
  - un coeficiente por cada barrio, no vale
  - Ridge respeta el orden natural de los códigos y aun así no capta su efecto. El dato sí importa.
  - impone un orden falso y por eso exagera la importancia del barrio, que no influye
  - el one hot le arma demasiadas columnas al codigo y sobreajusta, conclusion falsa
  - Un solo coeficiente impone un orden y no vale; sin estandarizar el código sí lo captaría.
  - no vale, asume efecto lineal del codigo, y con one hot el r2 daria igual
  - El dato influye, pero Ridge pone su coeficiente exactamente en cero porque selecciona variables.
  - la superficie tiene escala mas grande y domina, por eso no vale
  - Hay fuga entre folds y el R² es optimista.
  - La importancia por permutación es independiente del modelo y de la codificación. Si al romper la columna el R² se mantiene, la variable no tiene relación con la respuesta y se la puede eliminar.
  - como el barrio esta muy correlacionado con la superficie el modelo saca la informacion de ahi cuando lo mezclas, por eso no baja y la conclusion no sirve
  - Permutar una columna rompe su relación con la respuesta.
  - ridge penaliza la suma de los coeficientes al cuadrado
  - la codificacion cambia las cosas
  - El parecido se lee en la altura a la que se unen; el orden horizontal es arbitrario.
- correctas:
  - Una sola pendiente; conclusión falsa.
  - Ridge ajusta un único coeficiente para el código, imponiendo un orden arbitrario, y no capta el efecto de cada barrio. La conclusión no es válida.
  - "Supone que el precio sube o baja parejo del barrio 1 al 2 y al 3, y no es así. Se equivoca: el barrio importa, solo que no lo puede aprovechar."
  - Con una recta sobre el código no hay manera de decir que el 3 es caro, el 4 barato y el 5 caro, entonces el modelo casi no lo usa y mezclarlo no cambia nada. De ahí no se deduce que no influya. En la simulación es lo que más pesa.
  - El barrio sí influye; lo que pasa es que con un coeficiente único no se puede representar su efecto.
  - Un solo β para un label encoding sin orden, no hay efecto per-category; conclusión inválida.
  - le da un solo coef al codigo como si tuviera orden, no vale xq el barrio si inlfuye
  parciales:
  - texto: La conclusión no vale, el barrio sí influye.
    ideas: [2]
  - texto: El modelo lineal multiplica el código por un único coeficiente, como si el barrio 10 fuera el doble del 5, y como los códigos se asignaron sin ningún orden, no puede darle a cada barrio su propio nivel de precio.
    ideas: [1]
  - texto: Le pone un solo coeficiente al código. De la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - Permutar una columna es una prueba definitiva de su importancia real, independiente del modelo, y como el R² apenas cambia es correcto decir que el barrio no influye.
  - Se compara el R² con la columna original y con la mezclada.
  - El modelo lineal le da un coeficiente a cada categoría, como si su orden no significara nada. La conclusión no vale.
  - Un solo coeficiente no capta cada barrio, y la conclusión no vale. Sin estandarizar el código, Ridge sí lo captaría.
  - "El modelo le da un solo coeficiente al código y no distingue categorías, por eso la conclusión vale: el dato no influye."
- correctas:
  - una sola pendiente para códigos arbitrarios; no vale
  - Ridge supone que el alquiler sube o baja parejo con el número de barrio, y no es así. Como no puede aprovecharlo, mezclarlo no cambia nada. Pero el barrio sí influye.
  - ajusta una recta sobre un orden inventado y pierde el efecto de cada barrio. conclusion falsa
  - Con un único peso no puede decir que el 3 es caro y el 4 barato. La prueba muestra que el modelo no lo usa, no que no importe.
  - El efecto no es lineal en el código, así que el coeficiente casi no capta nada. No se sostiene.
  - Barrio 10 vale como el doble de barrio 5, un disparate; la información se desperdicia. Conclusión inválida.
  parciales:
  - texto: No vale, el barrio sí influye.
    ideas: [2]
  - texto: El modelo le pone un solo coeficiente al código, como si estuviera ordenado.
    ideas: [1]
  incorrectas:
  - La superficie domina por escala y tapa al barrio.
  - Si permutar no baja el R², la variable no importa; es correcta.
  - El modelo lineal le da un coeficiente a cada categoría, y son demasiados. La conclusión no vale.
  - "Le da un solo coeficiente al código, como si su orden significara algo. La conclusión vale: el dato no influye."
- correctas:
  - Ridge asume un efecto lineal en el código, que es arbitrario; la conclusión no vale
  - Con un único peso no puede darle su precio a cada barrio, parece que no influye pero sí
  - Creo que le inventa un orden a los barrios y no capta su efecto, así que concluye mal
  - Supone que del barrio 1 al 12 el alquiler sube parejo; como no es así mezclar da igual, pero el barrio importa
  - El modelo ajusta una sola pendiente para el código. Casi no le saca información. La conclusión es falsa, es culpa de la codificación.
  incorrectas:
  - El modelo le da un coeficiente a cada barrio y sobreajusta; la conclusión no vale
  - Le da un solo coeficiente al código y sale casi cero, por eso el barrio no influye
  - Al estandarizar, todos los barrios quedan con el mismo valor y se pierde el dato; la conclusión no vale
correccion:
- correctas:
  - one-hot para el barrio
  - OneHotEncoder() para [1, 2]
  - pasar el código a dummies
  - mover la columna 1 a cat
  - codificarla como categórica con onehot
  - get_dummies sobre el codigo
  - una columna binaria por categoría
  - Dejar en el StandardScaler solo la superficie y mandar el código al OneHotEncoder.
  - sacaria el barrio de las numericas y le hago one hot encoding
  - ColumnTransformer([("num", StandardScaler(), [0]), ("cat", OneHotEncoder(), [1, 2])])
  - Crear variables indicadoras, para que cada categoría tenga su propio coeficiente.
  - renumerar no sirve, hay q usar ohe en esa columna
  - Tratar el identificador como nominal, con one-hot, y repetir la prueba de permutación.
  - abrir el codigo en varias columnas de ceros y unos, una por zona
  - En vez de escalar esa variable, convertirla en variables ficticias dentro del pipeline.
  - agregar el indice del codigo a la lista del encoder y quitarlo del scaler
  - Cambiaría el ColumnTransformer para que el código pase por one-hot junto con la otra categórica. Así Ridge aprende un efecto por categoría, y después vuelvo a comparar con la columna mezclada.
  - yo le haria dummies al barrio, que son pocos valores asi que no explota la cantidad de columnas, y ademas dejo el handle_unknown por si aparece uno nuevo
  - El modelo puede seguir siendo el mismo, siempre que la variable sin orden entre codificada en one-hot y no como un entero estandarizado.
  - creo que alcanza con poner esa columna del lado de las categoricas en el prep, asi cada codigo queda con su propia indicadora
  - ("num", StandardScaler(), [0]), ("cat", OneHotEncoder(handle_unknown="ignore"), [1, 2])])
  incorrectas:
  - texto: usar MinMaxScaler para el código
    error: seguiste tratando el código como número
  - texto: Pasar el barrio por OrdinalEncoder en lugar de estandarizarlo.
    error: seguiste tratando el código como número
  - texto: dejar el codigo sin escalar, con passthrough
    error: seguiste tratando el código como número
  - no hace falta
  - one-hot para la superficie
  - mover la columna 2 a num
  - Dejar en el OneHotEncoder solo la superficie y mandar el código al StandardScaler.
  - ohe no sirve, hay q renumerar los codigos en orden alfabetico
  - ColumnTransformer([("num", StandardScaler(), [1, 2]), ("cat", OneHotEncoder(), [0])])
  - Hacer one-hot del código y después sumar esas columnas en una sola.
  - one hot o label encoder, para ridge es lo mismo
  - Pasar el barrio a dummies y luego descartarlas, porque ya se vio que no influye.
  - sacar la columna de barrio
  - meter el preprocesamiento en el pipeline para evitar la fuga
  - Ajustar alpha con validación cruzada.
  - Cambiaría Ridge por Lasso, manteniendo la preparación actual, para que el propio modelo decida si el código aporta algo y le asigne el peso que corresponde.
  - yo repetiria la permutacion muchas veces y promedio, porque con una sola mezcla puede dar parecido de casualidad y ese es todo el problema
  - Aplicaría un logaritmo al código antes de estandarizarlo, para que las categorías con números altos no pesen más que las de números bajos.
  - El código es una categoría sin orden.
  - el columntransformer aplica un paso distinto a cada grupo de columnas
  - preparar mejor las columnas
  - Conseguir más filas.
  - ("num", StandardScaler(), [0, 1]),
- correctas:
  - Mover la columna de barrio al OneHotEncoder y estandarizar solo la superficie.
  - Armar una columna de sí o no por cada barrio.
  - Pasaría el índice 1 de la lista de numéricas a la de categóricas, así cada barrio tiene su coeficiente. Quedarían 15 columnas preparadas en vez de 4.
  - "No hay que sacar el barrio: hay que convertirlo en dummies."
  - ("num", StandardScaler(), [0]), ("cat", OneHotEncoder(), [1, 2])
  - pasar el barrio x onehot en ves d escalarlo
  incorrectas:
  - Cambiaría el StandardScaler por un MinMaxScaler para que el código de barrio quede entre 0 y 1, que es la forma correcta de representar una categoría.
  - Revisaría cómo se preparan las columnas.
  - "Pasar la superficie por one-hot: OneHotEncoder() para [0] y StandardScaler() para [1, 2]."
  - Pasar el barrio por one-hot. Un OrdinalEncoder lograría lo mismo con Ridge.
  - Pasar el barrio por one-hot, que le asigna a cada barrio un entero de 0 a 11 en una sola columna.
- correctas:
  - one-hot al barrio
  - ("num", StandardScaler(), [0]), ("cat", OneHotEncoder(handle_unknown="ignore"), [1, 2])
  - Crear una dummy por barrio.
  - mover la columna 1 al transformer categorico
  - Codificaría el barrio con indicadoras y repetiría la prueba de mezclar.
  - Escalar solo superficie; barrio y cochera como categóricas.
  - que cada barrio tenga su propia columna 0/1
  incorrectas:
  - Imputar los faltantes dentro del pipeline.
  - sacar barrio porque no influye
  - Usar OrdinalEncoder para el barrio.
  - StandardScaler() para [1, 2] y OneHotEncoder() para [0].
  - Pasar la superficie por one-hot y dejar el código en StandardScaler().
- correctas:
  - Mover la columna 1 al OneHotEncoder y escalar solo superficie
  - Creo que haría dummies con el código de barrio
  - Trataría el barrio como categórico. Una columna binaria por cada uno de los 12.
  incorrectas:
  - OneHotEncoder para [0] y StandardScaler para [1, 2]
  - Pasar el barrio por OrdinalEncoder
  - Usar one-hot o MinMaxScaler en el barrio, da igual
