lecciones:
- concepto: importancia-por-permutacion
  pregunta: bagging-op-numero-de-ticket
  alias:
  - permutation_importance
  - permutation importance
  - mezclar una columna
  - mean decrease in accuracy
  - atributos correlacionados
  dudas:
  - cómo mido si un atributo sirve de verdad
  - qué significa permutar una columna
  - hay que reentrenar para la importancia por permutación
  - por qué un atributo bueno tiene importancia baja
  - qué pasa con la importancia si dos columnas son casi iguales
  - se permuta en entrenamiento o en validación
  pantallas:
  - |
    # El problema
    La importancia por impureza puede premiar a un número de socio, porque se mide en entrenamiento. Querés saber qué
    atributos ayudan con casos nuevos.

    # La idea
    Para saber si una pieza importa, rompela y fijate qué pasa. Permutar una columna es mezclar sus valores entre las
    filas, como un mazo: cada persona queda con la edad de otra, y la columna ya no informa nada.
    1. Medí el bosque, ya entrenado, en filas que no vio. Digamos: accuracy 0,90.
    2. Permutá una sola columna de esas filas y volvé a medir, sin reentrenar.
    3. La caída es su importancia. Restaurá la columna y pasá a otra.
    | Columna mezclada | Accuracy | Importancia |
    | ingreso | 0,70 | 0,20 |
    | edad | 0,85 | 0,05 |
    | número de socio | 0,90 | 0 |
  - |
    # Por qué no se deja engañar
    Lo que el bosque memorizó con el número de socio no le servía en filas nuevas, así que al mezclarlo no pierde
    nada. Si permutaras en entrenamiento, sí perdería, y el engaño volvería.

    # La trampa
    Importancia baja no quiere decir atributo inútil. Agregá el ingreso en dólares, casi una copia del ingreso en
    pesos, y reentrená. Ahora unos cortes usan una columna y otros, la otra. Al mezclar una, la gemela sigue aportando
    la misma información, y el accuracy cae poco.

    Los atributos correlacionados se reparten el crédito: cada uno queda por debajo de lo que tenía el original solo.
    Con la importancia por impureza pasa igual, porque se reparten los cortes. Si borrás los dos por «poco
    importantes», perdés tu mejor dato: antes, probá permutarlos juntos.
