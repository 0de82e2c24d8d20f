respuesta:
  correctas:
    - es greedy, no revisa lo elegido
    - Es codiciosa y nunca saca el primero.
    - el mejor par puede no incluir al mejor individual
    - Solo prueba pares con el primer atributo.
    - algoritmo voraz, optimo local
    - No explora todas las combinaciones.
    - queda atada a la primera eleccion
    - Fija el mejor atributo individual y después solo le busca compañero; el par óptimo puede no contenerlo.
    - xq es golosa, elige lo mejor en cada paso y no vuelve atras
    - Si entra x1 primero pero el mejor par es x2 con x3, ese par nunca se evalúa.
    - una vez que mete una variable no la puede quitar, y capaz la mejor dupla era otra
    - "Toma decisiones miopes: lo mejor paso a paso no asegura el óptimo global."
    - no es exhaustiva, se saltea los pares que no tienen a la ganadora del paso 1
    - Dos atributos flojos por separado pueden ser los mejores juntos, y al agregar de a uno no llega a probarlos.
    - forward es una heuristica greedy asi que no garantiza el mejor subconjunto
    - "Los subconjuntos que arma están anidados: el de dos contiene obligatoriamente al de uno."
    - solo mira p-1 pares de todos los posibles, el mejor puede quedar afuera
    - No es por sobreajuste, sino porque no reconsidera el atributo con el que empezó.
    - se casa con la primer feature y no se puede arrepentir
    - Supongamos y = x2 + x3, y que x1 es una copia ruidosa de esa suma. Hacia adelante elige x1 en el primer paso y lo conserva siempre, así que jamás considera el par perfecto.
    - creo que si porque va agregando de a una la que mas baja el error en ese momento y lo que entro ya queda, entonces si la mejor combinacion no tenia a la primera te la perdes
    - Es una búsqueda codiciosa que recorre un único camino. El atributo que más reduce el RSS por sí solo no tiene por qué formar parte de la mejor pareja, y el método no deshace elecciones.
    - para asegurarte el mejor par tendrias q probar todos como en best subset, forward ahorra modelos condicionando el segundo al primero y ademas no tiene backtracking
    - La primera incorporación es irreversible y restringe todo lo que sigue, de manera que puede terminar en una solución subóptima aun midiendo en entrenamiento.
    - arranca por la mejor sola y despues completa, nunca compara contra las parejas formadas por las otras variables
  incorrectas:
    - texto: parte del modelo completo y va quitando
      error: confundiste hacia adelante con otro método
    - texto: Hacia adelante ordena los atributos por su correlación individual y toma los dos primeros, sin ajustar el modelo.
      error: confundiste hacia adelante con otro método
    - texto: La selección hacia adelante empieza con todos los atributos y elimina en cada paso el de menor coeficiente, por lo que puede descartar demasiado pronto uno que formaba parte del mejor par.
      error: confundiste hacia adelante con otro método
    - texto: agrega las variables al azar o en el orden de la tabla, entonces depende de la suerte
      error: confundiste hacia adelante con otro método
    - es exhaustiva, revisa todo lo elegido
    - Es codiciosa y siempre saca el primero.
    - el mejor par siempre incluye al mejor individual
    - Fija el peor atributo individual y después solo le busca compañero, así que el par queda flojo.
    - xq es golosa, elige en cada paso la variable que mas sube el rss y no vuelve atras
    - Solo prueba los pares que no contienen al primer atributo elegido.
    - Es greedy y no revisa lo elegido; hacia atrás, en cambio, siempre encuentra el mejor par.
    - no vuelve atras, por eso ni siquiera el primer atributo es el mejor individual
    - "Es codiciosa, aunque eso solo la perjudica en validación: en entrenamiento siempre da el óptimo."
    - nunca saca lo que metio, y encima ajusta mas modelos que la busqueda exhaustiva
    - "Se debe al sobreajuste: al agregar el segundo atributo el modelo empieza a memorizar el ruido y el RSS de entrenamiento sube, de modo que el par termina siendo peor."
    - creo que pasa porque prueba todos los pares pero los compara con validacion cruzada y a veces por el ruido de los folds gana uno que no era
    - El descenso por gradiente de la regresión se queda en un mínimo local y los coeficientes salen mal.
    - pasa cuando no estandarizas, porque elige primero las variables que tienen los numeros mas grandes
    - Porque hay fuga de datos al seleccionar.
    - La selección hacia adelante es un wrapper.
    - el rss de entrenamiento nunca sube cuando agregas un atributo
    - Se puede usar aunque haya más atributos que filas, algo que hacia atrás no permite con mínimos cuadrados.
    - El tamaño final se elige con BIC o con validación cruzada.
    - puede terminar con un par peor que el mejor par posible
    - cuantos de los pares llega a probar
    - Ningún método es perfecto, depende de los datos.
    - pares rss forward camino subconjunto
