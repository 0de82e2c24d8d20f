respuesta:
- correctas:
  - poco sesgo; el promedio baja la varianza
  - Bajo bias, y la variance se promedia.
  - menos sesgo, el voto cancela el sobreajuste
  - Captan todo el patrón; promediar quita el ruido.
  - sesgo minimo, la varianza la arregla el ensamble
  - Flexibilidad sin subajuste; los errores se compensan votando.
  - ganas sesgo bajo y promediando se va el overfitting
  - Al no podarlos tienen poco sesgo, y su alta varianza se reduce al promediar muchos árboles.
  - se gana menos sesgo, y no es grave xq cada uno sobreajusta distinto y al votar se cancela
  - El promedio se ocupa de la varianza pero no del sesgo, así que conviene que cada árbol lo tenga bajo.
  - completos capturan relaciones complejas, y el ruido q memoriza cada uno se diluye en el promedio
  - Podar subiría el sesgo; la varianza, en cambio, ya la controla el bosque al combinar.
  - arboles profundos = low bias, y el bagging les baja la varianza
  - Se obtiene un error sistemático pequeño, y la inestabilidad de cada árbol se compensa con la de los otros.
  - no se quedan cortos, aprenden bien el patron, y lo q overfitea cada uno lo tapa la mayoria
  - El sobreajuste es varianza y la agregación la disminuye; a cambio se conserva el bajo sesgo.
  - reducis el sesgo de cada arbol y la varianza despues la mata el promedio
  - Son más expresivos y no subajustan; como sus errores son distintos, la votación los neutraliza.
  - quedan casi insesgados y al juntar muchos baja la varianza
  - Un árbol completo tiene sesgo bajo y varianza alta. El bosque promedia muchos árboles poco correlacionados, lo que reduce la varianza sin tocar el sesgo, y se queda con lo mejor de ambos.
  - creo que lo que ganas es que tienen poco bias, y el overfitting no importa tanto porque cada uno memoriza un ruido diferente por el bootstrap y cuando los promedias eso se va
  - Sin poda cada árbol puede seguir la forma verdadera de la función, con poco sesgo. Además, su sobreajuste depende de la muestra que le tocó, por lo que se cancela en gran parte en el voto.
  - el ensamble siempre arregla varianza y no sesgo, entonces los dejas crecer para que el sesgo ya venga chico y que de la varianza se encargue el promedio
  - Se gana capacidad para modelar detalles e interacciones, es decir, menor sesgo. No es grave porque la predicción final es una media de muchos árboles, mucho más estable que cada uno.
  - si los podas les metes sesgo que despues no sacas mas, sin podar tienen poquito, y la varianza que les sobra se achica sola al combinar cientos
  parciales:
  - texto: tienen poco sesgo
    ideas: [1]
  - texto: Al dejarlos completos se gana un sesgo bajo, porque pueden captar patrones complejos.
    ideas: [1]
  - texto: sin podar son mas flexibles y no subajustan, menos bias
    ideas: [1]
  - texto: Lo que se gana es que cada árbol puede ajustarse a la forma verdadera de la función, de modo que el error por sesgo resulta muy pequeño.
    ideas: [1]
  - texto: el promedio baja la varianza
    ideas: [2]
  - texto: No es grave porque cada árbol sobreajusta de manera distinta y al votar eso se cancela.
    ideas: [2]
  - texto: el overfitting de cada uno se diluye cuando promedias muchos
    ideas: [2]
  - texto: De la varianza se encarga el ensamble al combinar los árboles.
    ideas: [2]
  - texto: "Promediar más árboles baja la varianza hasta un piso: en promedio, el error se estabiliza y no empeora."
    ideas: [2]
  incorrectas:
  - texto: poca varianza; el promedio baja el sesgo
    error: confundiste sesgo con varianza
  - texto: Al no podarlos tienen poca varianza, y su alto sesgo se reduce al promediar muchos árboles.
    error: confundiste sesgo con varianza
  - texto: Los árboles completos son muy estables, así que se gana en varianza, y su sobreajuste no es grave porque es un problema de sesgo y el voto de la mayoría lo corrige.
    error: confundiste sesgo con varianza
  - texto: arboles profundos = high bias, y el bagging les baja la varianza
    error: confundiste sesgo con varianza
  - poco sesgo; el promedio sube la varianza
  - Podar bajaría el sesgo; la varianza, en cambio, ya la controla el bosque al combinar.
  - se gana menos sesgo, y no es grave xq cada arbol corrige el sobreajuste del anterior
  - Tienen poco sesgo, y el promedio lleva la varianza exactamente a cero.
  - menos sesgo, y no es grave porque todos sobreajustan igual
  - Poco sesgo y el promedio baja la varianza; además elimina el ruido irreducible.
  - creo que tienen poco sesgo y no pasa nada porque como cada uno ve solo una muestra bootstrap ningun arbol llega a sobreajustar, siempre quedan chiquitos
  - Se gana que entrenan más rápido y ocupan menos memoria al ser más grandes, y el sobreajuste no importa porque al final el bosque se queda solamente con el árbol de menor error.
  - ganas interpretabilidad y despues se poda el bosque entero
  - la poda por costo-complejidad elige alfa con validacion cruzada
  - En boosting, en cambio, se usan árboles chicos.
  - Un árbol sin podar crece hasta que todas sus hojas son puras.
  - se dejan completos porque en un bosque no es grave que sobreajusten
  - Un componente lo arregla el ensamble y el otro tiene que venir resuelto.
  - sesgo, varianza, poda, promedio
  - Completos tienen poca varianza y el promedio baja el sesgo.
  - Se gana tiempo de cómputo.
  - Los árboles de un bosque no sobreajustan.
  - "Achica los pesos y la red memoriza menos ruido: sube el sesgo, pero baja la varianza."
- correctas:
  - bajo sesgo; la varianza se va al promediar
  - Cada árbol capta patrones complejos, y como cada uno memoriza un ruido distinto, en el voto se compensa.
  - ganas menos bias, y del overfitting se encarga el ensamble que reduce varianza
  - El bosque no puede arreglar el sesgo, entonces conviene arrancar con árboles que tengan poco. La varianza alta sí la arregla promediando muchos.
  - son mas flexibles y no subajustan, y sus errores individuales se cancelan entre si
  - Profundos = sesgo chico. No es grave porque promediar árboles decorrelacionados estabiliza la predicción.
  parciales:
  - texto: Se gana que cada árbol tenga poco sesgo.
    ideas: [1]
  incorrectas:
  - Se gana tiempo, y no es grave porque en un bosque los árboles no sobreajustan.
  - son mejores y el bosque lo arregla
  - Al no podarlos tienen más hojas y son más interpretables, y el sobreajuste de cada uno lo corrige el árbol siguiente.
  - Completos tienen poca varianza, y su sesgo lo baja el promedio.
  - Completos tienen mucho sesgo, y su varianza la baja el promedio.
- correctas:
  - Poco sesgo; promediar baja la varianza.
  - Los árboles profundos tienen sesgo bajo, y su alta varianza se reduce al promediar muchos poco correlacionados.
  - Enteros captan hasta los detalles finos del patrón, y como cada uno se equivoca para un lado distinto, al juntarlos los errores se compensan.
  - Dejándolos crecer cada uno es bien flexible y tiene poco error sistemático. Se pegan al ruido de su muestra, sí, pero cada cual a un ruido diferente, y en la votación eso se cancela. El sesgo, en cambio, no se arreglaría promediando.
  - "No es que no sobreajusten: lo hacen, pero el promedio se lleva esa varianza, y a cambio quedan con sesgo bajo."
  - Low bias por árbol, y el averaging del ensemble reduce la variance.
  - ganas sesgo bajo y la varinza se va al promediar muchso
  parciales:
  - texto: Se gana que tengan poco sesgo.
    ideas: [1]
  - texto: "El sobreajuste no es grave porque es varianza: cada árbol se pega al ruido de su propia muestra, esos ruidos son distintos entre sí, y cuando se promedian cientos de predicciones se compensan en buena medida."
    ideas: [2]
  - texto: El promedio les baja la varianza. Qué se ganaba al no podar no me acuerdo.
    ideas: [2]
  incorrectas:
  - Al no podarlos se gana interpretabilidad, y el sobreajuste no es grave porque cada árbol nuevo corrige los errores que dejó el anterior hasta hacerlos desaparecer.
  - Porque en un bosque hay muchos árboles y funciona distinto que con uno.
  - Tienen poco sesgo y el promedio baja la varianza. Cuanto más correlacionados estén, más la baja.
  - Completos tienen poco sesgo, es decir que casi no cambian de una muestra a otra, y el promedio les baja la varianza.
- correctas:
  - se gana bajo sesgo, y la varianza se reduce al promediar
  - Profundos captan patrones más complejos, y sus errores se compensan al votar entre muchos
  - Creo que quedan con menos bias y el ensamble se encarga de la varianza
  - Menos sesgo; cada uno memoriza un ruido distinto y al juntar 500 eso se cancela
  - Sin podar el sesgo es chico. Tienen mucha varianza, sí. Pero el promedio de árboles distintos la achica.
  parciales:
  - texto: No es grave porque al promediar baja la varianza
    ideas: [2]
  incorrectas:
  - Se gana poco sesgo, y el sobreajuste no importa porque cada árbol corrige los residuos del anterior
  - Tienen bajo sesgo y el promedio baja la varianza, así que con suficientes árboles el error de test llega a cero
