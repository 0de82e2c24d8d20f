respuesta:
  correctas:
    - Es el de menor error de generalización en la familia.
    - minimiza el riesgo real, no el empirico
    - f_H* = argmin de R(f) en H
    - el mejor de H sobre la distribucion verdadera
    - Minimiza el error esperado dentro de la familia.
    - es el miembro q mejor generaliza
    - se define con el error poblacional
    - El oráculo es el miembro de la familia con menor riesgo verdadero, no con menor error de entrenamiento.
    - ese es el ERM, el oraculo es el q minimiza el error de generalizacion en H
    - Es la hipótesis que elegirías dentro de la familia si conocieras p_data.
    - es el mejor de la familia sobre todos los datos posibles, no sobre el train
    - El de menor error de entrenamiento es f̂; el oráculo minimiza R, no R̂.
    - el q gana en train puede sobreajustar, el oraculo es el de menor perdida esperada de la clase
    - Es el modelo de esa familia al que llegarías con infinitos datos.
    - creo q es el que menos se equivoca en la poblacion entre los de la familia
    - "No depende de la muestra: es el óptimo de H respecto de la distribución que genera los datos."
    - el oraculo tiene el menor true risk del espacio de hipotesis
    - Entre los candidatos de la familia, es el que menos error esperado tiene en datos nuevos.
    - se elige por error de generalizacion y no por el de entrenamiento, por eso es teorico
    - El oráculo es el mejor predictor dentro de la familia según el error de generalización. El que minimiza el riesgo empírico es el modelo ajustado, y la brecha entre ambos es el error de estimación.
    - si la familia son las rectas, el oraculo es la mejor recta para toda la poblacion, no la que mejor pasa por los puntos que te tocaron en la muestra
    - "Es una referencia teórica: para hallarlo habría que conocer la distribución real y buscar en H la función con menor pérdida esperada. Además, no tiene por qué coincidir con el predictor de Bayes."
    - se llama oraculo justamente porque conoce la distribucion verdadera y con eso elige el mejor de la familia, vos con el train solo conseguis una aproximacion de ese
    - "La definición usa el riesgo esperado y no el empírico: es la función de la clase que en promedio falla menos sobre casos no vistos, aunque otra ajuste mejor el entrenamiento."
    - el de menor error de train cambia con cada muestra, en cambio el oraculo es siempre el mismo pq minimiza el error real restringido a la familia
  incorrectas:
    - texto: Es el predictor de Bayes.
      error: confundiste el oráculo con el predictor de Bayes
    - texto: el mejor entre todas las funciones posibles, este o no en la familia
      error: confundiste el oráculo con el predictor de Bayes
    - texto: "El oráculo es la función verdadera que genera los datos: conoce la distribución, no está limitado a ninguna familia y por eso alcanza siempre el error de Bayes."
      error: confundiste el oráculo con el predictor de Bayes
    - texto: Minimiza el error de generalización, así que su riesgo es siempre el de Bayes.
      error: confundiste el oráculo con el predictor de Bayes
    - minimiza el riesgo empirico, no el real
    - Es el de mayor error de generalización en la familia.
    - El de menor error de entrenamiento es f̂; el oráculo minimiza R̂, no R.
    - es el mejor de la familia sobre el train, no sobre todos los datos posibles
    - Es el de menor error de validación.
    - es el q tiene menor error en el conjunto de test que separaste
    - El oráculo es el miembro de la familia que gana en la validación cruzada, porque ese procedimiento da el error exacto de cada candidato sin usar los datos de prueba.
    - el oraculo nunca se equivoca, tiene error cero
    - Es el de menor riesgo verdadero en H, y se calcula fácil con la muestra.
    - minimiza el error de generalizacion en la familia, y ademas siempre coincide con el mejor en train
    - Es el mejor de H en la distribución real; su distancia a Bayes es el error de estimación.
    - es el que mejor generaliza de la familia, y la diferencia entre ese y el modelo que ajustaste con tus datos es lo que se llama error de aproximacion
    - creo que es el miembro mas complejo de la familia
    - Es el promedio de todas las hipótesis.
    - el oraculo no es un modelo, es el experto que te da las etiquetas correctas de cada ejemplo para que despues puedas entrenar a los miembros de la familia
    - El de menor error de entrenamiento puede sobreajustar.
    - una familia de hipotesis es un conjunto de funciones candidatas
    - Al agrandar la familia baja el error de aproximación y tiende a subir el de estimación, que es el dilema central del aprendizaje.
    - el oraculo no es el de menor error de entrenamiento
    - Es el mejor de todos.
    - tiene informacion que nosotros no tenemos
    - oraculo familia riesgo hipotesis minimo
    - Es el que tiene menor diferencia entre el error de train y el de test.
