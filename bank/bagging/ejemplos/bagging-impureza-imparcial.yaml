respuesta:
  correctas:
    - favorece a los de muchos valores distintos
    - El continuo ofrece más umbrales.
    - sesgada hacia alta cardinalidad
    - gana el continuo, tiene mas cortes posibles
    - Premia a las variables con más puntos de corte.
    - mas splits candidatos, mas importancia por azar
    - El binario tiene un solo corte; el continuo, cientos.
    - Favorece a los atributos con muchos valores distintos, que ofrecen más cortes para ajustar el ruido.
    - el continuo va a tener mas importancia xq hay muchos umbrales y alguno baja la impureza de casualidad
    - Está sesgada a favor de las variables continuas o con muchas categorías, aunque no tengan señal.
    - con el binario podes cortar de una sola forma, con el continuo de mil, asi q lo elige mas
    - "No es por la escala sino por la cantidad de valores únicos: el continuo recibe más."
    - infla las features de alta cardinalidad, x eso conviene la de permutacion
    - El continuo tiene más oportunidades de reducir el Gini por azar y acumula más importancia.
    - cuantos mas valores diferentes tenga la columna mas importante parece
    - El binario sale perjudicado, porque admite una única partición frente a las muchas del otro.
    - el arbol usa el continuo una y otra vez con distintos thresholds para memorizar y eso le suma
    - Sobrestima a los atributos con muchos niveles, como un identificador, por tener más divisiones posibles.
    - tira para el lado de los continuos pq tienen mas lugares donde partir
    - Un atributo continuo permite probar cientos de umbrales, y alguno mejora la impureza por casualidad. Como se mide en entrenamiento, eso cuenta como mérito, y termina por encima del binario.
    - creo que no, el continuo casi siempre queda mas arriba aunque sea ruido, porque al tener tantos valores el arbol le encuentra algun corte que justo separa un poco
    - "La importancia por impureza premia la cardinalidad: a más valores distintos, más veces se elige el atributo. Además, la importancia por permutación en datos no vistos dejaría a ambos cerca de cero."
    - si metes una columna de numeros random y otra de ceros y unos random, la primera aparece mucho mas importante porque le da al arbol muchas mas opciones para cortar
    - Existe un sesgo conocido hacia los predictores numéricos con gran variedad de valores, ya que la cantidad de divisiones candidatas les facilita sobreajustar los datos de entrenamiento.
    - no reciben lo mismo, el binario se gasta en un corte por rama y el continuo se puede seguir partiendo en un monton de puntos, entonces junta mas reduccion de impureza
  incorrectas:
    - texto: favorece a los de pocos valores distintos
      error: invertiste a quién favorece
    - texto: gana el binario, separa mas limpio
      error: invertiste a quién favorece
    - texto: "Favorece a los atributos con valores más grandes: el continuo tiene una escala mayor que el binario, y por eso sus cortes reducen más la impureza. Se corrige estandarizando antes de entrenar."
      error: invertiste a quién favorece
    - texto: el continuo va a tener mas importancia xq sus unidades son mas grandes
      error: invertiste a quién favorece
    - El binario ofrece más umbrales.
    - sesgada hacia baja cardinalidad
    - Está sesgada a favor de las variables binarias o con pocas categorías, aunque no tengan señal.
    - con el continuo podes cortar de una sola forma, con el binario de mil, asi q lo elige mas
    - cuantos mas valores diferentes tenga la columna menos importante parece
    - El continuo sale perjudicado, porque sus muchos umbrales reparten y diluyen la importancia.
    - Favorece a los de muchos valores, y la importancia por permutación en datos no vistos tiene ese mismo sesgo.
    - gana el continuo por tener mas cortes, y ademas eso prueba q de verdad predice mejor
    - Premia al que ofrece más umbrales, porque se calcula sobre el conjunto de prueba.
    - creo que favorece al continuo porque tiene muchos valores, pero si lo normalizas entre cero y uno el problema desaparece y quedan los dos con la misma importancia
    - los dos reciben siempre importancia cero
    - Como ambos son ruido, el árbol nunca los elige para cortar, así que no reciben ninguna importancia; la diferencia sólo aparece cuando los atributos tienen relación real con la respuesta.
    - favorece al q esta primero en la tabla
    - La importancia por impureza no se puede calcular para atributos continuos, sólo para categóricos.
    - La impureza favorece al atributo cuya distribución se parece más a la de la etiqueta, y como la clase es binaria, el atributo binario obtiene una importancia bastante mayor.
    - se calcula sumando las reducciones de gini de cada atributo
    - La importancia por permutación mezcla una columna y mide cuánto empeora el modelo.
    - Cuando hay atributos correlacionados, el crédito se reparte entre ellos.
    - si favorece a un tipo de atributo, no reciben la misma
    - Hay que ver cuántos umbrales puede probar el árbol con cada uno.
    - esa medida tiene sus problemas y no es muy confiable
    - impureza, gini, continuo, binario
