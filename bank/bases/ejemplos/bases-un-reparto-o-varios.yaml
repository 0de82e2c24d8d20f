respuesta:
- correctas:
  - estimación más estable
  - Depende menos de la suerte del reparto.
  - promedias varios splits, menos ruido
  - Menor varianza en la estimación del error.
  - todas las filas validan, medida mas confiable
  - no dependes de una sola particion
  - Al promediar varios folds, el resultado no queda atado a qué filas cayeron en validación.
  - con un solo holdout de 40 filas te puede tocar uno facil o dificil, con cv eso se compensa
  - Cada fila se usa una vez para validar, así que el error se estima con 200 casos y es más preciso.
  - la metrica cambia menos si cambias la semilla
  - Reduce el riesgo de que un modelo gane por casualidad en una división favorable.
  - evaluas en k particiones distintas y sacas la media, es mas representativo q una sola
  - "No mejora el modelo: mejora la medición, que resulta menos sensible al corte elegido."
  - aprovechas todos los datos para evaluar y el numero es mas fiable
  - Con pocos datos, un único conjunto da un error muy ruidoso; rotarlo lo estabiliza.
  - tenes varias mediciones en vez de una, asi ves si la diferencia es real o azar del split
  - Se obtiene un promedio y un desvío, menos afectados por una muestra de validación atípica.
  - el resultado no queda a merced de como justo partiste los datos
  - Con 200 filas, un conjunto de validación sería tan chico que dos aciertos de más darían vuelta la comparación. La validación cruzada promedia varios repartos y da una estimación más confiable, a costa de entrenar k veces.
  - creo que lo que ganas es que no te jugas todo a una sola division que puede salir rara, vas rotando y promedias entonces el error que medis es mas creible
  - Todas las observaciones pasan por validación alguna vez, de modo que las particularidades de cada partición se diluyen. Además permite ver cuánto varía el desempeño entre folds.
  - si apartas un solo pedazo siempre te queda la duda de si el modelo gano porque es mejor o porque le tocaron justo esas filas, con kfold esa suerte pesa mucho menos
  - Gano seguridad al decidir cuál es mejor, porque la media de cinco o diez evaluaciones fluctúa menos que una evaluación aislada sobre pocas filas.
  - baja la variabilidad del score, xq usa las 200 filas para medir y no solo un puñado
  incorrectas:
  - texto: genera más datos
    error: le atribuiste a la validación cruzada lo que no hace
  - texto: La validación cruzada hace que el modelo aprenda mejor y elimina el sobreajuste.
    error: le atribuiste a la validación cruzada lo que no hace
  - texto: Al entrenar cinco veces, el modelo va acumulando lo aprendido en cada fold y termina siendo más preciso que uno entrenado una sola vez, como si tuviera mil filas en lugar de doscientas.
    error: le atribuiste a la validación cruzada lo que no hace
  - texto: es mas rapida y gasta menos computo
    error: le atribuiste a la validación cruzada lo que no hace
  - texto: Ya no hace falta conjunto de prueba, porque el error del ganador es honesto.
    error: creíste que reemplaza a la prueba
  - texto: ganas que podes elegir el modelo y reportar ese mismo numero como error final, sin test
    error: creíste que reemplaza a la prueba
  - estimación más variable
  - Depende más de la suerte del reparto.
  - Al quedarte con el mejor de los folds, el resultado no depende de qué filas cayeron en validación.
  - Cada fila se usa a la vez para entrenar y validar el mismo modelo, así que el error es más preciso.
  - Menor varianza del modelo, que queda regularizado.
  - la metrica cambia mas si cambias la semilla, y eso es bueno
  - Promedia varios repartos, así que da el error exacto, sin ninguna incertidumbre.
  - es mas estable y ademas entrenas una sola vez
  - Depende menos de un reparto y siempre sube el accuracy de los dos modelos.
  - mas robusta xq en cada vuelta valida con las mismas filas
  - La validación cruzada corrige el desbalance de clases y elimina los valores atípicos, de manera que los dos modelos compiten con datos más limpios y el resultado es mejor.
  - creo que no ganas nada, con 200 filas un solo conjunto de validacion ya es igual de confiable y la cv es para datasets enormes
  - Evita cualquier fuga de datos, aunque se preprocese con toda la tabla.
  - se cruzan los dos modelos y se combinan en uno que predice mejor
  - Hay que entrenar k veces, así que cuesta más.
  - lo comun es usar 5 o 10 folds
  - Si las clases están desbalanceadas conviene estratificar, para mantener las proporciones en cada fold.
  - La validación sirve para elegir hiperparámetros y comparar modelos.
  - que pasaria si cambiaras la semilla del reparto
  - Es mejor que apartar un único conjunto de validación.
  - folds reparto filas error modelos
  - Es más rápida.
  - Genera datos nuevos para entrenar.
  - Promedia varios repartos y elimina el sobreajuste.
  - "La logística es estable: tiene poca varianza, que es lo único que el promedio reduce."
  - "Promediar más árboles baja la varianza hasta un piso: en promedio, el error se estabiliza y no empeora."
  - "La diferencia mezcla el efecto del modelo con el azar de la partición. La conclusión no vale: no se sabe cuál es mejor."
- correctas:
  - Una estimación con menos varianza, porque promediás varios folds.
  - no dependes de que justo te toque un split facil o dificil
  - Las 200 filas pasan por validación alguna vez, en vez de solo 40, y la comparación es más confiable.
  - Con tan pocos datos un holdout es muy ruidoso; rotando y promediando el resultado es más estable.
  - Tengo k mediciones en lugar de una, así veo media y desvío y sé si la diferencia es casualidad.
  - aprovechas todos los datos para entrenar y validar, y el numero es mas robusto a la particion
  incorrectas:
  - Es más rápido.
  - El modelo deja de sobreajustar.
  - genera datos nuevos asi tenes mas de 200 filas
  - Obtengo el error exacto de generalización.
  - Promedia varios repartos, así que la estimación depende más de la suerte de cada uno.
  - Elige el mejor de varios repartos, así que la estimación depende menos de la suerte.
- correctas:
  - Una estimación con menos varianza.
  - Se promedia el error sobre varias particiones y cada fila valida una vez, por lo que la estimación es más estable.
  - Que el resultado no dependa tanto de cuáles casos te tocó dejar aparte, porque probás varias veces y promediás.
  - Con 200 filas un solo conjunto tendría unas 40, y dos o tres casos raros te dan vuelta el ganador. Rotando, evaluás con las 200 y la suerte se compensa. El precio es entrenar k veces.
  - "No mejora al modelo, mejora la medición: es menos ruidosa al promediar varios cortes."
  - K-fold promedia k scores, menos variance que un single holdout.
  - no dependes d la suerte de una sola particion, promedias varais
  incorrectas:
  - La validación cruzada genera filas nuevas a partir de las existentes, así que el modelo entrena con cinco veces más datos y ya no puede sobreajustar.
  - Se parten los datos en k bloques del mismo tamaño, normalmente 5 o 10.
  - Promedia varios repartos, así que la estimación depende más de la suerte de uno solo.
  - Promedia varios repartos y la estimación es más estable. Además requiere menos ajustes que un solo conjunto de validación.
  - La estimación depende menos de la suerte, porque se prueban varios repartos y se informa el mejor.
- correctas:
  - una estimación más estable, que no depende de cómo cayó la partición
  - Todas las filas se usan para validar alguna vez y al promediar hay menos varianza
  - Creo que el resultado es más confiable porque promediás varios splits
  - Con un solo corte validás con 40 filas y te pueden tocar las fáciles; con CV esa suerte se compensa
  - Con tan pocos datos un holdout es muy ruidoso. CV evalúa k veces y promedia. La comparación sale más robusta.
  incorrectas:
  - Es más rápido porque entrenás con menos datos
  - Promedia varios repartos, así que la estimación tiene más varianza
  - Promedia varios repartos, por eso el modelo ya no puede sobreajustar
  - La validación cruzada genera filas nuevas en cada fold, con lo que la muestra crece y la estimación mejora
