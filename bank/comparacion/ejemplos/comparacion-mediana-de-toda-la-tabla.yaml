respuesta:
  correctas:
    - la mediana usa datos del test
    - Incluye las filas de prueba.
    - se filtra info de test al train
    - El test influye en el valor imputado.
    - deberia calcularse solo con train, sin ver test
    - Ese estadístico ya vio la validación.
    - el relleno trae informacion del holdout
    - La mediana se calcula también con los datos de prueba, y así su información llega al entrenamiento.
    - aunque no uses y, estas usando la distribucion del test para completar el train
    - Imputar es un paso que aprende de los datos, y acá aprendió de filas reservadas para evaluar.
    - el test deja de ser no visto xq participo en el calculo de la mediana
    - "La fuga no requiere la etiqueta: alcanza con que los atributos de prueba afecten el preprocesamiento."
    - ese numero depende de filas q se supone que todavia no conoces
    - Si las filas de prueba llegaran mañana no podría haber obtenido esa mediana.
    - contaminas el entrenamiento con valores del conjunto de testeo, hay q fitear el imputer en train
    - El efecto suele ser chico, pero el valor de relleno incorpora datos de evaluación.
    - estas espiando el test, sus valores mueven la mediana
    - Toda la tabla abarca lo que después será test, y el modelo recibe indirectamente algo de él.
    - se cuela informacion de los datos con los q despues medis
    - Al calcularla antes de partir entran las filas de prueba, de modo que el entrenamiento queda armado con información que no debería tener. Lo correcto es obtenerla de train y aplicarla al resto.
    - creo que si es fuga porque la mediana sale de todos los datos, los de test tambien, y entonces la evaluacion ya no es del todo independiente
    - "Da igual que sea media o mediana: es un parámetro estimado con observaciones del conjunto de prueba. Por eso el imputador siempre va dentro del pipeline."
    - por ejemplo si en test hay sueldos muy altos la mediana sube y eso termina metido en las filas de entrenamiento que rellenaste
    - "En producción no tendría los casos futuros para calcularla, y acá los estoy aprovechando. Además evitarlo no cuesta nada: primero se divide y luego se imputa."
    - los datos apartados no tienen que intervenir en nada y aca aportan al resumen con el que tapas los huecos, asi q algo de ellos pasa al modelo
  incorrectas:
    - la mediana usa solo datos del train
    - Incluye las etiquetas de prueba.
    - El test no influye en el valor imputado.
    - deberia calcularse solo con test, sin ver train
    - La mediana se calcula con la variable objetivo, y así su información llega al entrenamiento.
    - la fuga es que el test recibe informacion del train
    - La mediana usa filas de prueba; lo correcto es imputar el test con su propia mediana.
    - texto: se filtra info del test, cosa q con la media no pasaria
      error: culpaste al estadístico elegido
    - Incorpora datos de prueba, y eso siempre infla muchísimo el resultado.
    - el test influye en la mediana, aunque si despues escalo se borra la fuga
    - texto: habria que usar la media
      error: culpaste al estadístico elegido
    - texto: La mediana es sensible a los outliers, por eso hay fuga.
      error: culpaste al estadístico elegido
    - texto: "El problema es el estadístico: la mediana copia un valor real de la tabla y por eso filtra, mientras que el promedio o la moda pueden calcularse con todo sin riesgo."
      error: culpaste al estadístico elegido
    - rellenar faltantes siempre es fuga porque estas inventando datos que no existen, da lo mismo si lo haces antes o despues de partir, lo correcto es borrar esas filas
    - Es fuga porque al poner el mismo valor en muchas filas se achica la varianza de la columna y el modelo pierde información que necesitaba para generalizar.
    - es fuga xq se pierden datos
    - Porque crea filas duplicadas.
    - hay que imputar despues de escalar, no antes
    - Es fuga porque los faltantes quedan en un solo fold.
    - La mediana es robusta a valores extremos.
    - muchos modelos no aceptan NaN y por eso se imputa
    - Seleccionar atributos con la etiqueta antes de partir es una fuga más grave.
    - es una fuga aunque no intervenga la etiqueta
    - Rellenar con la mediana antes de partir es data leakage.
    - porque esta mal hecho
    - mediana imputar leakage tabla split
    - Las clases quedan desbalanceadas al rellenar, y eso favorece a la mayoritaria.
