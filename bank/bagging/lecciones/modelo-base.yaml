lecciones:
- concepto: modelo-base
  pregunta: bagging-op-modelo-base
  alias:
  - base estimator
  - estimador base
  - modelo inestable
  - modelo estable
  - bagging de stumps
  - bagging de regresiones
  dudas:
  - con qué modelos sirve el bagging
  - por qué el bagging no mejora una regresión logística
  - hice bagging y da igual que un solo modelo
  - sirve hacer bagging con árboles de profundidad 1
  - qué quiere decir que un modelo sea estable
  pantallas:
  - |
    # El problema
    El bagging se puede hacer con cualquier modelo: el que elegís repetir se llama modelo base. Probás con 200
    regresiones lineales y el error queda igual que con una. ¿Programaste algo mal?

    # La idea
    No. Promediar solo quita varianza, y para eso tiene que haber. Un modelo es inestable si cambia mucho al cambiarle
    la muestra, y estable si casi no se entera. Imaginá una casa que vale 100 y tres muestras bootstrap:
    | Modelo base | Predicciones | Promedio | ¿Ganaste? |
    | árbol completo | 75, 130, 98 | 101 | mucho |
    | regresión lineal | 89, 90, 91 | 90 | casi nada |
    | stump (un solo corte) | 68, 70, 72 | 70 | casi nada |

    Una regresión, lineal o logística, resume miles de filas en pocos coeficientes: repetir unas y quitar otras apenas
    los mueve. Promediás casi copias.
  - |
    # Cómo saberlo de antemano
    Mirá los errores de un solo modelo base:
    - Muy bajo en entrenamiento y alto en validación: le sobra varianza. El bagging le va a servir. Es el caso del
    árbol sin podar.
    - Parecidos en los dos: hay poca varianza que quitar. Si además son altos, el problema es el sesgo, y el promedio
    lo hereda entero.

    # La trampa
    Ves un bagging con max_depth=1 que no mejora, y la conclusión «con estos datos el bagging no sirve». Lo que está
    mal es el modelo base. Un stump subajusta, y cientos de stumps, que hacen cortes parecidos, subajustan más o menos
    igual.

    La corrección no es sumar miembros: es usar árboles profundos y volver a comparar en validación.
