# Un banco de preguntas para parcial. Cambiá estos ejemplos por los tuyos y después:
#
#   parcial banco validar ESTE-ARCHIVO     lista lo que haya que corregir, con su línea
#   parcial --banco ESTE-ARCHIVO drill     practica solo con estas preguntas
#   parcial banco agregar ESTE-ARCHIVO     las suma a las de siempre
#
# La sangría va con espacios. Un texto que tenga ": " o " #" va entre comillas.

# Tu historial se guarda por banco e id. El banco se llama como el archivo, salvo que le des un nombre:
# banco: mi-materia

# El tema de todo el archivo, conocido o nuevo. Cada pregunta puede llevar su propio «tema».
tema: redes

preguntas:
  # Verdadero o falso, con justificación. Sin rúbrica, comparás tu respuesta con la explicación y decidís vos.
  - id: mia-dropout
    tipo: vf
    enunciado: Dropout también apaga unidades al predecir.
    veredicto: falso
    explicacion: Solo actúa durante el entrenamiento.

  # Las opciones salen mezcladas, así que «respuesta» lleva el texto de la correcta y no su letra.
  - id: mia-salida
    tipo: opciones
    enunciado: ¿Qué activación va en la salida para elegir una entre diez clases?
    opciones:
      - Softmax
      - Identidad
      - texto: ReLU
        error: usaste en la salida una activación de capa oculta
        explicacion: Sus valores no suman 1, así que no son probabilidades.
    respuesta: Softmax
    pista: Las diez salidas tienen que sumar 1.

  # El corrector aprende de las respuestas de muestra: cuantas más y más variadas, mejor. La rúbrica es opcional.
  - id: mia-activaciones
    tipo: abierta
    enunciado: ¿Qué pasa si a una red de varias capas le sacás las activaciones?
    respuesta: Equivale a un modelo lineal.
    rubrica:
      ideas:
        - idea: queda un modelo lineal
          frases: [equivale modelo lineal, queda lineal, es lineal]
    correctas:
      - Componer funciones lineales da otra lineal.
      - es lo mismo que tener una sola capa
    incorrectas:
      - Sobreajusta más.
      - Deja de ser lineal.

  # Una cuenta con números fijos.
  - id: mia-sigmoide
    tipo: cuenta
    enunciado: ¿Cuánto vale la sigmoide en 0?
    respuesta: 0,5

  # Una de las cuentas de «parcial calc», con números nuevos cada vez.
  - id: mia-densa
    tipo: cuenta
    cuenta: densa

# Para «parcial simulacro» con tus preguntas, sacales el «# » a estas líneas:
# simulacro:
#   minutos: 20
#   secciones:
#     - {tipo: vf, cantidad: 1, puntos: 40}
#     - {tipo: cuenta, cantidad: 2, puntos: 30}
