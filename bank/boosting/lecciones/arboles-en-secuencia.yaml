lecciones:
- concepto: arboles-en-secuencia
  pregunta: boosting-op-entrenar-a-la-vez
  alias:
  - boosting
  - ensamble secuencial
  - sequential ensemble
  - modelo aditivo
  - etapas o rondas
  - bagging vs boosting
  dudas:
  - qué es boosting
  - diferencia entre bagging y boosting
  - cómo se construyen los árboles en boosting
  - por qué boosting no se puede entrenar en paralelo
  - en boosting hay bootstrap
  - cómo corrige un árbol al anterior
  pantallas:
  - |
    # El problema
    En un bagging, cada árbol trabaja sin mirar a los demás. Si todos fallan en los mismos casos, nadie se ocupa. Vos
    no estudiás así: hacés un simulacro, mirás qué te salió mal y le dedicás a eso el día siguiente.

    # La idea
    El boosting hace lo mismo. Entrena un árbol chico, mira en qué falla y entrena otro dedicado a esas fallas. El
    tercero atiende lo que los dos juntos todavía hacen mal, y así. Cada vuelta se llama etapa o ronda.

    Para una casa del entrenamiento que vale 100 podría pasar esto:
    | Etapa | El árbol aporta | Suma hasta acá | Falta |
    | 1 | 70 | 70 | 30 |
    | 2 | 20 | 90 | 10 |
    | 3 | 7 | 97 | 3 |

    La predicción es la suma. El árbol 2 no tasa casas: tasa lo que le faltó al 1.
  - |
    # Dos formas de señalar las fallas
    - AdaBoost hace que las filas mal clasificadas cuenten más en la ronda siguiente.
    - Gradient boosting le pide al árbol nuevo que prediga lo que falta, el residuo, como en el ejemplo.

    | Aspecto | Bagging | Boosting |
    | Se entrenan | en paralelo | en secuencia |
    | Cada árbol recibe | filas sorteadas | lo que falta corregir |
    | Los árboles son | completos | chicos |
    | Se combinan con | promedio o voto parejo | suma con pesos |

    # La trampa
    Describirlo con la receta del bagging: acá no hay bootstrap ni votos iguales. Y tener más computadoras no te deja
    entrenar todos los árboles a la vez: la tarea del árbol 3 no existe hasta que terminan el 1 y el 2.
