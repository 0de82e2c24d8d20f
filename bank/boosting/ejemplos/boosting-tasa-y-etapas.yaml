respuesta:
  correctas:
    - cada arbol aporta menos
    - Los pasos son más chicos.
    - cada etapa corrige diez veces menos
    - F += η·h, se avanza más despacio
    - η escala la contribución de cada árbol.
    - correcciones mas cortitas, necesitas mas
    - Se suma una fracción menor del residuo.
    - Cada árbol se suma multiplicado por η, así que corrige una parte menor del residuo.
    - con un learning rate mas bajo das pasos mas cortos y necesitas mas para llegar al mismo lugar
    - El aporte de cada etapa se reduce a la décima parte, por lo que hacen falta unas diez veces más.
    - cada arbolito mueve muy poco la prediccion entonces tarda mas en converger
    - η no achica los árboles sino lo que cada uno suma al modelo.
    - antes corregias el 10% del error x etapa y ahora solo el 1%
    - La tasa pondera a cada miembro; si pesa menos, se requieren más miembros para acumular la misma corrección.
    - el modelo aprende mas lento xq cada iteracion lo actualiza menos
    - "Es como en descenso por gradiente: con un paso menor se necesitan más iteraciones."
    - mas shrinkage, cada arbol influye menos y el residuo baja de a poquito
    - Con un residuo de 3, cada árbol agrega 0,03 en lugar de 0,3.
    - se achica lo q suma cada uno asi q compensas con mas cantidad
    - La actualización es F ← F + η·árbol. Al dividir η por diez, cada etapa incorpora una corrección diez veces menor, y para alcanzar el mismo ajuste se necesitan aproximadamente diez veces más etapas.
    - creo que si, es como bajar una montaña con pasitos en vez de zancadas, cada arbol te acerca mucho menos y tenes que meter un monton mas para llegar
    - La tasa de aprendizaje regula cuánto de cada árbol entra en el ensamble. Con 0,01 entra muy poco por vez. Además, esos pasos cortos suelen dar un error de validación algo menor.
    - como la prediccion de cada arbol siempre se multiplica por la tasa, si la bajas queda casi todo el error sin corregir despues de cada ronda y hay que seguir sumando
    - Cada etapa tiene un efecto más pequeño sobre el modelo, de modo que el error de entrenamiento desciende de forma más gradual; por eso η y B se ajustan en conjunto.
    - el lr es el tamaño del paso, si lo haces diez veces mas chico cada etapa arregla apenas una partecita de lo que falta y el progreso es mucho mas lento
  incorrectas:
    - texto: los arboles salen menos profundos
      error: confundiste qué achica η
    - texto: La tasa de aprendizaje es la fracción de filas que ve cada árbol, así que con 0,01 cada uno se entrena con muy pocos datos y hacen falta muchos más para cubrir la tabla.
      error: confundiste qué achica η
    - texto: con un learning rate mas bajo cada arbol usa menos atributos y necesitas mas para verlos todos
      error: confundiste qué achica η
    - texto: Al bajar η se reduce la cantidad de hojas permitidas en cada árbol, por lo que cada miembro es más simple y se necesitan más etapas para representar la misma función.
      error: confundiste qué achica η
    - cada arbol aporta mas
    - Los pasos son más grandes.
    - Cada árbol se suma dividido por η, así que corrige una parte mayor del residuo.
    - cada etapa corrige cien veces menos
    - El aporte de cada etapa se reduce a la décima parte, por lo que hacen falta unas diez veces menos.
    - antes corregias el 1% del error x etapa y ahora el 10%
    - Cada árbol aporta menos, y por eso el modelo siempre generaliza peor.
    - pasos mas chicos, y ademas asi es imposible sobreajustar por mas etapas q pongas
    - Cada etapa suma una corrección menor, porque η poda los árboles antes de agregarlos.
    - creo que cada arbol corrige menos, y como la relacion es lineal con agregarle diez etapas mas a las que ya tenias llegas exactamente al mismo ajuste de antes
    - con tasa baja el modelo oscila y se pasa del minimo
    - η es la probabilidad de aceptar cada árbol, así que con 0,01 se descartan casi todos.
    - Una tasa más baja aumenta la varianza de cada árbol, y entonces hay que promediar muchos más para cancelarla, del mismo modo que ocurre en un random forest con árboles ruidosos.
    - la cantidad de etapas se define como 1/η por formula
    - Con η chica los pesos de las filas mal clasificadas bajan en lugar de subir.
    - la tasa de aprendizaje es un hiperparametro q se elige con validacion
    - Con demasiadas etapas el gradient boosting puede sobreajustar.
    - Con pérdida cuadrática cada árbol nuevo se entrena sobre los residuos del modelo actual.
    - si bajas la tasa hacen falta mas etapas
    - Se ve fijándose dónde aparece η en la actualización.
    - son dos cosas que estan relacionadas
    - eta, etapas, ajuste, learning rate
