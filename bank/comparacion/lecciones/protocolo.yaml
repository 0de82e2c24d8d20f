lecciones:
- concepto: protocolo
  pregunta: comparacion-op-despues-de-elegir
  maqueta: kfold
  alias: [selección de modelos, model selection, protocolo de evaluación, flujo de trabajo, refit, reajuste final]
  dudas:
  - cuáles son los pasos para comparar modelos
  - qué hago después de la validación cruzada
  - cuándo separo el test
  - puedo reentrenar con todo el train
  - en qué orden va cada cosa
  - qué número informo al final
  pantallas:
  - |
    # El problema
    Tenés 1000 clientes y dudás entre un bosque y una SVM. Necesitás dos cosas: elegir uno, y saber cómo va a andar
    con clientes nuevos. Si usás los mismos datos para las dos, el número sale inflado. El protocolo es el orden que
    lo evita.

    # Los siete pasos
    1. Definí qué querés predecir y con qué métrica.
    2. Apartá la prueba, estratificando: 200 filas que no volvés a mirar.
    3. Armá un pipeline por familia de modelos, con toda la preparación adentro.
    4. Buscá los hiperparámetros de cada una con validación cruzada sobre las otras 800 filas, con los mismos folds.
    5. Elegí mirando la media y el desvío entre folds. Si empatan, decidí por lo práctico.
    6. Reajustá el elegido con las 800.
    7. Medilo una sola vez en las 200. Ese es el número que informás.
  - |
    # Por qué en ese orden
    Partís antes de imputar o escalar porque esos pasos aprenden de los datos (una mediana, un desvío), y la prueba no
    tiene que influir en nada que se ajuste.

    Reajustás porque, con 5 folds, cada modelo de la validación cruzada vio solo 640 filas. Servían para elegir la
    receta; ya elegida, aprovechás las 800. La prueba sigue intacta: no participó ni del ajuste ni de la elección.
    | Momento | Entrena con | Mide en | Para |
    | cada fold | 640 | 160 | elegir |
    | al final | 800 | 200 | informar |

    # La trampa
    Medir a todos los candidatos en la prueba y quedarte con el mejor, o retocar algo porque el resultado no te gustó.
    En cuanto decide algo, la prueba pasa a ser otra validación y su número se vuelve optimista. Tampoco informes el
    puntaje de validación del ganador: ganó, en parte, por suerte.
