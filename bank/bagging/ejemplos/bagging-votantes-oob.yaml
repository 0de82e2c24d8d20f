respuesta:
- correctas:
  - solo votan los que no la vieron
  - Únicamente los árboles que no entrenaron con ella.
  - solo los q no la tenian en su bootstrap
  - Vota el 37 % que la dejó afuera.
  - unos 184, los que no la usaron
  - Se excluyen los árboles que la vieron.
  - nada mas los arboles donde quedo oob
  - Sólo votan los árboles que no tuvieron esa fila en su muestra de entrenamiento.
  - no con los 500, se usan los q no la vieron al entrenar, mas o menos un tercio
  - Se promedian únicamente los árboles para los cuales esa observación quedó fuera de la bolsa.
  - los q entrenaron con esa fila no cuentan xq se la saben de memoria
  - Participan los árboles cuyo bootstrap no la incluyó; con todos sería error de entrenamiento.
  - se predice con el subconjunto de arboles para los q es un dato nuevo
  - Hay que dejar de lado al 63 % que la usó para ajustarse y consultar al resto.
  - le preguntas solo a los arboles a los q no les toco esa fila
  - La predicción OOB agrega los votos de aquellos árboles en cuya muestra la fila no salió sorteada.
  - votan los q no la conocen, sino habria leakage y daria optimista
  - "Intervienen cerca de 185 árboles: los que fueron construidos sin ese ejemplo."
  - solo cuentan los trees q no tuvieron esa instancia en el train
  - Para cada fila se toman sólo los árboles que no la contenían en su muestra bootstrap, alrededor del 37 %. Si votaran todos, la mayoría la acertaría de memoria y la estimación sería optimista.
  - creo que no, la gracia del oob es que sea como un dato no visto, entonces tenes que filtrar y quedarte con los arboles que no la agarraron en el sorteo
  - El voto de todos se usa para datos nuevos. Para una fila de entrenamiento opinan exclusivamente los árboles que la dejaron afuera, que además son distintos para cada fila.
  - de los 500 habra unos 316 que la usaron para entrenar y esos no pueden votar, la prediccion sale siempre de la mayoría entre los otros 184
  - Out-of-bag significa justamente que se evalúa con los miembros del ensamble que nunca accedieron a ese registro durante el ajuste, y no con el bosque completo.
  - te fijas en que muestras no aparece la fila y haces votar a esos arboles nomas, porque los demas ya la vieron y estarian haciendo trampa
  incorrectas:
  - texto: solo votan los que la vieron
    error: invertiste qué árboles votan
  - texto: Sólo votan los árboles que tuvieron esa fila en su muestra de entrenamiento.
    error: invertiste qué árboles votan
  - texto: La predicción out-of-bag se calcula con los árboles que entrenaron con esa fila, porque son los únicos que la conocen y pueden opinar con fundamento; los demás se abstienen.
    error: invertiste qué árboles votan
  - texto: los q no entrenaron con esa fila no cuentan xq no saben nada de ella
    error: invertiste qué árboles votan
  - texto: Vota el 63 % que la dejó afuera.
    error: invertiste la fracción que queda afuera
  - texto: "Sólo votan los árboles que no vieron la fila, que son la gran mayoría: unos 316 de los 500, ya que cada muestra bootstrap contiene apenas el 37 % de la tabla."
    error: invertiste la fracción que queda afuera
  - texto: se usan los q no la vieron al entrenar, mas o menos dos tercios
    error: invertiste la fracción que queda afuera
  - Se excluyen los árboles que no la vieron.
  - solo votan los que la clasifican bien
  - no con los 500, se usa un tercio de los arboles elegido al azar
  - Se usa un único árbol, el primero que no la vio.
  - Votan sólo los árboles que no la vieron, que son siempre los mismos para todas las filas.
  - votan los q no la tuvieron, y ademas se los reentrena con esa fila antes de predecir
  - Participan los que no la incluyeron, porque con todos el error saldría demasiado pesimista.
  - creo que votan los quinientos pero los que la vieron cuentan la mitad, asi se compensa un poco que ya la conocian y la estimacion queda mas honesta
  - votan los arboles con menor error
  - Las filas out-of-bag no se predicen con el bosque, sino con un modelo aparte que se entrena al final usando todas las observaciones que quedaron fuera de las muestras bootstrap.
  - se calcula con el conjunto de test y no con votos
  - Votan sólo los árboles que no usaron ninguno de los atributos de esa fila.
  - Cada muestra bootstrap deja afuera cerca del 37 % de las filas.
  - el error oob se parece al de validacion cruzada cuando hay muchos arboles
  - Para un dato nuevo, el bosque predice la clase más votada entre sus árboles.
  - no se calcula con el voto de todos
  - Hay que ver para qué árboles es esa fila un dato nuevo.
  - votan algunos nomas, depende
  - oob, voto, fila, arboles
  - votan solo los árboles que la vieron.
  - vota un árbol cualquiera.
  - se usa el conjunto de prueba.
- correctas:
  - solo los que no la tuvieron en su bootstrap
  - Votan unos 184, los que la dejaron afuera.
  - se excluyen los arboles q entrenaron con esa fila
  - si votaran todos estarías usando árboles que ya la conocen y el error saldría optimista. Se usa más o menos un tercio, aquellos para los que es nueva.
  - unicamente los arboles para los q esa fila es oob
  - cuenta el voto de los que nunca la vieron.
  incorrectas:
  - votan solo los árboles más precisos.
  - vota una parte
  - Se sortea un subconjunto de árboles al azar para cada fila, de manera que el cálculo sea más rápido.
  - se usa el promedio y no el voto
  - Solo votan los árboles que vieron esa fila al entrenar.
  - votan los que no vieron esa fila, que son cerca del 63 %
- correctas:
  - solo quienes no la vieron.
  - Se agregan únicamente los árboles cuya muestra bootstrap no contenía esa observación.
  - opinan nada más los que no la usaron para aprender.
  - Si votaran todos, la mayoría ya conocería la fila y sería hacer trampa; se usan solo aquellos a los que les quedó afuera. Con 500 son unos 184 en promedio.
  - No votan los 500, sino el tercio aproximado que no la tuvo en su muestra.
  - solo los trees con i ∉ bootstrap_b, ~36.8%.
  - votan solo los arbloes q no entrenaron con esa fila
  incorrectas:
  - para ahorrar tiempo se eligen los árboles con mejor accuracy del bosque y solo ellos votan, con un peso proporcional a su acierto.
  - La predicción out-of-bag sirve para estimar el error del bosque.
  - votan solo los que no vieron la fila. Son unos dos tercios del bosque.
  - Votan los árboles que no la vieron, es decir los que la tenían en su muestra bootstrap.
- correctas:
  - solo con los árboles que no tuvieron esa fila en su bootstrap
  - cuentan únicamente los que no entrenaron con ella
  - se usan nada más los que la dejaron afuera
  - serían unos 184, el tercio al que no le tocó ese dato
  - Si votaran todos entrarían árboles que ya la conocen. Se toman solo aquellos para los que es OOB.
  incorrectas:
  - votan los que no la vieron, que son cerca de dos tercios del bosque
  - votan solo los árboles que la clasifican bien entre los que no la vieron
