tema: redes
preguntas:
  - id: redes-identidad-xor
    tipo: vf
    conceptos: [activaciones, xor]
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 8 (reconstruido)
    maqueta: forward
    enunciado: Apilando suficientes capas con activación identidad, una red logra resolver XOR.
    veredicto: falso
    consigna: Justificá con lo que calcula esa red y lo que exige XOR.
    respuesta: >-
      Falso. Componer capas lineales da un modelo lineal, y XOR no se puede separar con una recta: exige alguna
      activación no lineal.
    rubrica:
      ideas:
        - idea: Componer capas lineales da un modelo lineal
          frases:
            - componer/composición/apilar/combinar/encadenar lineales
            - red/modelo/resultado/todo/salida es lineal
            - sigue/colapsa/equivale/reduce lineal
            - capas lineales
            - colapsa/equivale a una sola capa/matriz
            - función/transformación lineal
            - producto de matrices
            - identidad es lineal
            - calcula/traza/dibuja una recta
            - frontera lineal
            - regresión lineal
            - lineal de lineal
            - wx
            - multiplicar matrices da otra matriz
            - red/todo/capas queda una sola capa/matriz/recta
            - red/frontera sigue siendo una recta
        - idea: "XOR no es linealmente separable: hace falta una no linealidad"
          frases:
            - xor es no_lineal
            - necesita no_lineal
            - xor no se separa/resuelve/corta/divide con una recta
            - ninguna recta separa/divide/corta/resuelve
            - necesita dos rectas
            - recta no alcanza
            - xor pide/lleva no_lineal
            - ninguna recta deja/separa esquinas/clases/puntos
            - necesita frontera no_lineal
      errores:
        - error: creíste que XOR es linealmente separable
          frases:
            - xor es linealmente separable
            - igual que and/or
            - igual que or
            - exige/necesita activación lineal
          explicacion: Sus clases ocupan esquinas opuestas y ninguna recta las separa.
        - error: creíste que faltan capas o entrenamiento
          frases:
            - faltan/necesita más capas/neuronas/datos/épocas
            - gradiente se desvanece/anula
            - sobreajuste
            - identidad es no_lineal
            - con más neuronas sí resuelve
            - una sola neurona sin capa oculta
          explicacion: Ninguna cantidad de capas, neuronas o épocas saca a la red de lo lineal.
      tambien_vale:
        - activación no_lineal
        - relu/tanh/sigmoide
        - no importa cuántas capas
        - muchas capas
        - activación identidad
        - capa oculta
        - no resuelve xor
        - otra lineal
        - una sola
        - sin importar las capas
        - profundidad no agrega/suma
        - lineal compuesta con lineal
        - esquinas opuestas
        - multiplicar matrices
        - no es cuestión de capas
        - xor no admite separación/separador lineal
    pista: Escribí W₂(W₁x + b₁) + b₂ y agrupá.
    explicacion: >-
      W₂(W₁x + b₁) + b₂ vuelve a tener la forma Wx + b, con cualquier cantidad de capas: la frontera es una recta. En
      XOR las clases ocupan esquinas opuestas y ninguna recta las separa. Con ReLU o tanh alcanza una capa oculta.

  - id: redes-backprop
    tipo: abierta
    conceptos: [backpropagation, descenso-por-gradiente]
    maqueta: descenso
    enunciado: ¿Qué trabajo hace backpropagation y cuál el descenso por gradiente?
    respuesta: >-
      Backpropagation calcula el gradiente de la pérdida con la regla de la cadena. Con ese gradiente, el descenso
      actualiza los pesos.
    rubrica:
      ideas:
        - idea: Backpropagation calcula el gradiente
          frases:
            - backprop calcula/obtiene/saca/encuentra/propaga/devuelve el gradiente
            - backprop gradiente
            - backprop calcula/dice/averigua/mide/reparte cuánto influye/aporta/culpa/contribuye/afecta
            - backprop reparte/calcula/asigna la culpa/responsabilidad
            - backprop dice/calcula/indica/averigua la dirección
            - backprop dice/calcula/indica para qué lado
            - backprop dice/calcula cómo cambia el error/pérdida
            - backprop dl/∂l dw/∂w
            - backprop dice la pendiente
        - idea: El descenso usa ese gradiente para actualizar los pesos
          frases:
            - descenso actualiza/mueve/cambia/ajusta/corrige los pesos/parámetros
            - descenso actualiza
            - descenso da el paso
            - descenso resta el gradiente
            - descenso los mueve/ajusta/corrige/cambia
            - descenso mueve las perillas
            - descenso w eta
            - actualiza y es el descenso
            - descenso lo aplica a los pesos
            - descenso gira las perillas
      errores:
        - error: invertiste backpropagation y descenso
          frases:
            - backprop actualiza/mueve/ajusta/corrige los pesos/parámetros
            - descenso calcula el gradiente
            - backprop actualiza
            - gradiente que calcula ... el descenso y backprop usa
          explicacion: Backpropagation solo calcula derivadas; quien cambia los pesos es el descenso.
        - error: creíste que son lo mismo
          frases: [son lo mismo, sinónimos, backprop calcula la predicción/salida]
          explicacion: "Son dos pasos distintos: uno calcula el gradiente y el otro lo usa."
        - error: invertiste el sentido del paso
          frases: [a favor del gradiente, sube la pérdida, suma el gradiente, garantiza/siempre mínimo global]
          explicacion: "El gradiente apunta hacia donde la pérdida sube: el paso va en contra."
        - error: creíste que backpropagation perturba los pesos
          frases: [diferencias finitas]
          explicacion: "Usa la regla de la cadena: una sola pasada hacia atrás da todas las derivadas."
      tambien_vale:
        - regla de la cadena
        - hacia atrás
        - gradiente de la pérdida/error
        - gradiente de cada peso/parámetro
        - tasa de aprendizaje
        - dirección contraria/opuesta
        - en contra del gradiente
        - baja la pérdida/error
        - capa por capa
        - descenso usa el gradiente
        - no son lo mismo
        - backprop no actualiza/cambia/mueve los pesos
        - un paso
        - de la salida a la entrada
        - backprop propaga el error
        - no modifica los pesos
        - de atrás para adelante
        - hacia donde baja
        - descenso actualiza usando el gradiente
    pista: Uno averigua hacia dónde ir y el otro camina.
    explicacion: >-
      Backpropagation aplica la regla de la cadena desde la salida y obtiene la derivada de la pérdida respecto de cada
      peso, sin cambiar ninguno. El descenso hace w ← w − η·gradiente. Se puede cambiar de optimizador y seguir usando
      backpropagation.

  - id: redes-salida-binaria
    tipo: abierta
    conceptos: [salida-y-perdida]
    maqueta: forward
    enunciado: >-
      Tu red hacía regresión y ahora debe clasificar en dos clases con una sola unidad de salida. ¿Qué activación de
      salida y qué pérdida usás?
    respuesta: Activación sigmoide en la salida y entropía cruzada binaria como pérdida.
    rubrica:
      ideas:
        - idea: Salida sigmoide
          frases: [sigmoide, activación sigmoide, aplasta/lleva/comprime entre 0 y 1, σ]
        - idea: Entropía cruzada binaria
          frases: [entropía cruzada, pérdida entropía cruzada, log de la probabilidad, máxima verosimilitud]
      errores:
        - error: elegiste una activación que no da una probabilidad
          frases: [relu, tanh, softmax, identidad, salida/activación lineal, escalón]
          explicacion: >-
            Con una sola unidad, la sigmoide da la probabilidad de la clase 1; softmax sobre una unidad vale siempre 1.
        - error: elegiste una pérdida que no es la de clasificación
          frases: [mse, accuracy como pérdida, hinge, pérdida gini, errores al cuadrado]
          explicacion: La pareja de la sigmoide es la entropía cruzada binaria; accuracy no tiene gradiente útil.
        - error: confundiste activación con pérdida
          frases: [activación entropía cruzada, pérdida sigmoide]
          explicacion: La sigmoide produce la probabilidad y la entropía cruzada la puntúa.
        - error: erraste el rango de la sigmoide
          frases: [entre -1 y 1]
          explicacion: La sigmoide va de 0 a 1; la que va de −1 a 1 es tanh.
      tambien_vale:
        - probabilidad
        - entre 0 y 1
        - última capa
        - una neurona
        - binaria
        - umbral 0,5
        - relu en las ocultas
        - probabilidad de la clase positiva
        - antes identidad/mse/lineal
        - cambio/reemplazo identidad/mse/lineal por
        - en regresión identidad/mse/lineal
        - softmax para más/varias clases
        - bernoulli
        - entrenar con entropía_cruzada
        - clase correcta
        - menos el log
        - costo
    pista: La salida tiene que poder leerse como una probabilidad.
    explicacion: >-
      La sigmoide convierte la salida en la probabilidad de la clase 1, y la entropía cruzada binaria castiga con −log
      la probabilidad dada a la clase verdadera. Juntas son máxima verosimilitud y dejan un gradiente simple, ŷ − y.
