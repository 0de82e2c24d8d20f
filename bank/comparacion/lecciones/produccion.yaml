lecciones:
- concepto: produccion
  pregunta: comparacion-op-a-produccion
  alias: [despliegue, deploy, puesta en producción, drift, cambio de distribución, monitoreo, joblib, esquema de atributos]
  dudas:
  - qué tengo que guardar para usar el modelo
  - alcanza con guardar el clasificador
  - por qué el modelo empeora con el tiempo
  - cómo escalo un caso nuevo que llega solo
  - por qué predice mal sin dar ningún error
  - cuándo hay que reentrenar
  pantallas:
  - |
    # El problema
    Tu modelo anduvo bien en la prueba y pasa a producción: a usarse con casos reales. Guardás el clasificador, le
    llega un cliente y predice cualquier cosa, sin ningún mensaje de error.

    # La idea
    El clasificador nunca vio sueldos ni edades: vio números estandarizados. Si la edad tenía media 40 y desvío 10,
    alguien de 50 era (50 − 40)/10 = 1. Si le pasás el 50 crudo, entiende «50 desvíos sobre la media»: una persona de
    540 años. Como es un número válido, no protesta.

    El modelo es toda la cadena. Lo que desplegás es:
    - El pipeline entero, ya ajustado: imputación, codificación, escalado y clasificador, con los valores que
    aprendieron en el entrenamiento.
    - El esquema: qué columnas espera, en qué orden, de qué tipo y en qué unidades.
    - La configuración para reproducirlo: hiperparámetros, semillas y versiones.
  - |
    # Después de desplegar
    El modelo queda fijo, pero el mundo no: suben los precios, cambian los clientes. Cuando los datos nuevos dejan de
    parecerse a los de entrenamiento, hay un cambio de distribución (drift). Seguí midiendo la métrica y vigilá las
    entradas.
    | Lo que ves | Causa probable | Qué hacer |
    | anda mal de entrada | fuga, u otra preparación | revisar el pipeline |
    | empeora con los meses | cambió la distribución | reentrenar con datos nuevos |

    # La trampa
    Volver a ajustar el escalador con los datos que llegan. Saldrían otra media y otro desvío, y el mismo cliente
    recibiría una predicción distinta según con quiénes llegó. Con un caso solo es peor: él es su propia media, y todo
    da 0. En producción se transforma y se predice; si hay que ajustar de nuevo, se reentrena el pipeline entero.
