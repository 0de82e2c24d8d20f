tema: svm
preguntas:
  - id: svm-quitar-no-soporte
    tipo: vf
    conceptos: [vectores-de-soporte]
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 8 (reconstruido)
    maqueta: svm
    enunciado: >-
      Si borrás un punto que no es vector de soporte y volvés a entrenar la SVM con los mismos C, γ y escalado, obtenés
      la misma frontera.
    veredicto: verdadero
    respuesta: Verdadero. La solución depende solo de los vectores de soporte; los demás puntos tienen coeficiente cero.
    rubrica:
      ideas:
        - idea: La solución depende solo de los vectores de soporte
          frases:
            - depende de los vectores_de_soporte
            - solo importan/cuentan/participan/influyen/pesan/aportan/usa/mira los vectores_de_soporte
            - vectores_de_soporte sostienen/fijan/arman/marcan/mandan
            - coeficiente/alfa/alpha/α/peso/multiplicador cero
            - frontera/solución solo vectores_de_soporte
            - solo los vectores_de_soporte
            - depende/sostienen/fijan/importan los puntos cercanos
            - demás/otros/resto no influyen/aportan/participan/cuentan/pesan/importan
            - no participa/aporta/entra/influye en la solución
            - hinge/pérdida cero
            - suma/combinación de vectores_de_soporte
            - restricción no activa
            - restricción inactiva
            - margen lo sostienen los puntos
            - no son vectores_de_soporte tienen coeficiente/alfa cero
            - ai/αi 0
            - depende/sostienen/fijan/importan los puntos del margen
      errores:
        - error: creíste que todos los puntos definen la frontera
          frases:
            - depende de todos los puntos
            - depende de la media/centroide
            - un solo punto no cambia entre muchos
            - svm es robusta
            - depende solo de c
          explicacion: Los que están bien clasificados y fuera del margen tienen coeficiente cero.
        - error: confundiste cuáles son los vectores de soporte
          frases:
            - vectores_de_soporte son los lejanos
            - depende de los puntos lejanos
            - vectores_de_soporte tienen coeficiente/alfa cero
            - vectores_de_soporte y son los puntos más alejados
            - depende de los puntos que no son vectores_de_soporte
          explicacion: Son los puntos que están sobre el margen o lo violan, no los más alejados.
        - error: creíste que se puede borrar cualquier punto
          frases:
            - cualquier punto
            - borrar un vector_de_soporte tampoco cambia
            - tampoco cambia y borrás un vector_de_soporte
            - mal clasificados nunca son vectores_de_soporte
          explicacion: Borrar un vector de soporte sí puede mover la frontera.
      tambien_vale:
        - fuera/lejos del margen
        - no cambia la frontera/solución
        - los demás/otros/resto
        - bien clasificado
        - lado correcto
        - sobre/dentro del margen
        - violan el margen
        - no influye/aporta/participa/cuenta/importa/afecta
        - misma frontera/solución
        - borrarlo/sacarlo
        - punto que no es vector_de_soporte
        - lejos de la frontera y no influye/aporta/importa/cuenta
        - no son vectores_de_soporte
        - no influyen todos
        - frontera de decisión
        - hiperplano
        - siguen estando
        - multiplicador de lagrange
        - no altera el óptimo
        - no pesa nada
        - coeficiente dual
        - no aporta a w
        - solución se expresa/escribe
        - función de decisión
    pista: ¿Qué puntos aparecen en la suma que define la frontera?
    explicacion: >-
      La función de decisión es una suma con un coeficiente por punto, y ese coeficiente es cero para los que quedan
      bien clasificados fuera del margen. Quitar uno de ellos no cambia el óptimo, siempre que C, γ y el escalado sigan
      iguales.

  - id: svm-subir-c
    tipo: abierta
    conceptos: [parametro-c]
    maqueta: svm
    enunciado: En una SVM aumentás C y dejás γ fijo. ¿Qué le pasa al margen y qué al equilibrio entre sesgo y varianza?
    respuesta: >-
      El margen se angosta porque se toleran menos violaciones. Baja el sesgo y sube la varianza, con más riesgo de
      sobreajuste.
    rubrica:
      ideas:
        - idea: "El margen se angosta: tolera menos violaciones"
          frases:
            - margen angosto/baja/duro/cierra/estricto
            - tolera/permite menos violaciones/errores
            - menos violaciones
            - se angosta
            - deja pasar menos errores
            - hard margen
        - idea: "Más varianza o menos sesgo: más riesgo de sobreajuste"
          frases:
            - sube la varianza
            - baja el sesgo
            - sobreajuste
            - se pega/ajusta más a los datos/entrenamiento
            - más sensible a los datos/ruido
            - se pega a los datos/entrenamiento
            - sigue el ruido
            - depende más de la muestra
      errores:
        - error: invertiste el efecto de C
          frases:
            - margen ancho/sube/blando
            - tolera más violaciones/errores
            - baja la varianza
            - sube el sesgo
            - sube la regularización
            - subajuste
            - baja el sobreajuste
          explicacion: "C es el precio de violar el margen: va al revés que la regularización."
        - error: creíste que C no afecta al margen
          frases: [margen igual, varianza igual, sesgo igual, margen depende solo de gamma]
          explicacion: Al encarecer las violaciones, C angosta el margen aunque γ no cambie.
      tambien_vale:
        - penaliza más los errores/violaciones
        - baja la regularización
        - frontera compleja/ajustada/irregular
        - sube c
        - menos vectores_de_soporte
        - menos errores de entrenamiento
        - violaciones caras
        - más sobreajuste
        - gamma fijo
        - modelo complejo
        - clasificar bien el entrenamiento
        - más exigente/estricto
        - se acerca a margen duro/hard
        - no tolera violaciones/errores
    pista: C es lo que se paga por cada violación del margen.
    explicacion: >-
      Con C alto cada violación sale cara, y la SVM prefiere un margen angosto que acomode casi todos los puntos. Es
      menos regularización: la frontera sigue más a la muestra, con menos sesgo y más varianza.

  - id: svm-kernel
    tipo: abierta
    conceptos: [kernel]
    maqueta: svm
    enunciado: ¿Qué permite hacer el truco del kernel y qué cálculo evita?
    respuesta: >-
      Permite lograr fronteras no lineales, separando linealmente en otro espacio. Evita calcular las coordenadas
      transformadas: alcanza con los productos internos.
    rubrica:
      ideas:
        - idea: Lograr fronteras no lineales (separar linealmente en otro espacio)
          frases:
            - frontera/separación/corte/svm/clasificación/límite no_lineal
            - separar/clasificar datos/clases no_lineales
            - separar en otro/nuevo espacio
            - separar/trabajar/operar en más dimensiones
            - separar/lineal en espacio transformado
            - separar/lineal en dimensión alta
            - separar lo que no es lineal
            - problemas/relaciones no_lineales
            - lineal en otro espacio
            - separar y espacio de más dimensiones
            - frontera lineal en otro/transformado espacio
            - clases se separan linealmente en espacio
            - separar círculo/anillo adentro de otro
            - separar linealmente en el espacio
            - separar clases no linealmente separables
        - idea: "No hace falta calcular las coordenadas transformadas: alcanza con productos internos"
          frases:
            - no calcula/construye/arma las coordenadas/transformación/phi/φ
            - sin transformar los datos/puntos
            - no hace falta transformar
            - no hace falta calcular las coordenadas/transformación/phi/φ
            - solo/alcanza/usa productos_internos
            - no calcula/construye los atributos/espacio nuevos/transformados
            - sin ir/pasar/llevar/visitar/entrar/construir/calcular ese espacio
            - no explícitamente
            - implícitamente
            - evita las coordenadas/transformación
            - no lleva/pasa los puntos
            - solo similitudes/parecido entre pares/puntos
            - sin armar/escribir las columnas
            - solo productos entre puntos/pares
            - solo el producto de_a_pares
            - no hay que mapear/transformar
            - evita el mapping explícito
      errores:
        - error: creíste que el kernel evita los productos internos
          frases:
            - evita/no calcula productos_internos
            - evita calcular distancias/margen/vectores_de_soporte
            - calcula explícitamente las coordenadas/transformación
            - evita los productos_internos
            - calcula directo las coordenadas
            - calculando las coordenadas transformadas
          explicacion: Los productos internos son justo lo que el kernel calcula; lo que evita son las coordenadas.
        - error: creíste que el kernel reduce la dimensión
          frases: [baja la dimensión]
          explicacion: El espacio implícito suele tener más dimensiones que el original, incluso infinitas.
        - error: le atribuiste al kernel algo que no hace
          frases:
            - evita el sobreajuste
            - no hace falta estandarizar
            - siempre separa/generaliza
            - evita elegir c/gamma
            - costo no depende de la cantidad de observaciones
            - lograr fronteras lineales
          explicacion: Con kernel igual hay que escalar, elegir C y γ, y se puede sobreajustar.
      tambien_vale:
        - espacio de más dimensiones
        - infinitas dimensiones
        - rbf
        - productos_internos entre pares
        - espacio original
        - caro
        - espacio transformado
        - explícita
        - kernel da/calcula/reemplaza el producto_interno
        - otro espacio
        - phi/φ de x
        - k x
        - espacio ampliado/nuevo/grande
        - kernel da el producto_interno
        - reemplaza el producto_interno por kernel
        - lograr fronteras lineales en otro/transformado espacio
    pista: ¿De qué única manera entran los datos en el problema dual?
    explicacion: >-
      El problema dual solo usa productos internos entre pares de puntos. Un kernel da ese producto en un espacio
      transformado sin pasar por él, aunque tenga infinitas dimensiones. La frontera es lineal allá y curva en el
      espacio original.
