respuesta:
- correctas:
  - promediar no quita el sesgo
  - El bagging baja varianza, no sesgo.
  - el bias queda igual q el de un stump
  - Todos fallan en lo mismo.
  - subajuste es sesgo y bagging no lo toca
  - El promedio sigue siendo demasiado simple.
  - eligen casi el mismo corte, mismo sesgo
  - El stump falla por sesgo alto, y promediar sólo reduce la varianza.
  - los 500 stumps son casi iguales y se equivocan en los mismos lugares, votar no arregla eso
  - El sesgo del promedio es el de un miembro, sin importar cuántos sean.
  - bagging no sirve contra el underfitting, solo saca varianza, para eso esta boosting
  - El error sistemático es compartido por todos los stumps, de modo que no se cancela en el voto.
  - juntar muchos modelos simples q no se corrigen entre si te deja el mismo sesgo
  - "No faltan miembros: el problema es de sesgo, y agregar stumps al promedio no lo reduce."
  - xq el stump tiene high bias y low variance, y el bagging ataca la variance nomas
  - Cada stump resuelve el mismo problema y corta parecido, así que el ensamble casi no gana flexibilidad.
  - el sesgo se mantiene, x eso en bagging se usan arboles completos
  - La esperanza del promedio coincide con la de un stump, y el subajuste persiste.
  - si todos se quedan cortos de la misma forma el promedio tambien se queda corto
  - Subajustar significa tener sesgo alto. El bagging promedia modelos idénticamente distribuidos, lo que disminuye la varianza pero deja el sesgo intacto, por lo que 500 stumps siguen sin captar el patrón.
  - creo que si porque cada stump va a agarrar casi siempre el mismo atributo con un umbral parecido, y votar entre 500 que cometen el mismo error te da ese mismo error
  - El voto cancela sólo lo que varía de una muestra a otra, y la rigidez del stump es común a todos. Además, para bajar el sesgo habría que sumarlos en secuencia.
  - el bagging es para modelos que sobreajustan, les saca inestabilidad, pero no le agrega capacidad a uno que es muy basico, el sesgo sigue ahi
  - Los miembros se entrenan por separado y ninguno repara lo que los demás no explican; en consecuencia, el ensamble hereda el sesgo elevado del modelo base.
  - podes poner 500 o 5000 que da lo mismo, lo que le falla al stump es bias y promediando el bias no se va a ningun lado
  incorrectas:
  - texto: promediar no quita la varianza
    error: confundiste sesgo con varianza
  - texto: El stump falla por varianza alta, y promediar sólo reduce el sesgo.
    error: confundiste sesgo con varianza
  - texto: Un stump subajusta porque cambia muchísimo de una muestra a otra, es decir por su varianza, y como el bagging actúa únicamente sobre el sesgo, no puede hacer nada para mejorarlo.
    error: confundiste sesgo con varianza
  - texto: 500 son pocos, harian falta mas
    error: creíste que faltan miembros
  - texto: Como cada stump es muy débil, quinientos no alcanzan para eliminar el sesgo; con varias decenas de miles el promedio terminaría ajustando bien cualquier problema, por complejo que sea.
    error: creíste que faltan miembros
  - texto: el sesgo baja con cada stump pero muy despacio, con 5000 ya andaria
    error: creíste que faltan miembros
  - El bagging baja sesgo, no varianza.
  - Todos fallan en lugares distintos.
  - xq el stump tiene low bias y high variance, y el bagging ataca la variance nomas
  - El sesgo del promedio es quinientas veces el de un miembro, porque los errores se suman.
  - El promedio queda demasiado complejo y memoriza el ruido.
  - promediar no quita el sesgo, y con boosting de stumps pasaria exactamente lo mismo
  - El sesgo queda igual, y además el bagging aumenta la varianza del stump.
  - No baja el sesgo porque los 500 stumps se entrenan siempre con exactamente la misma muestra.
  - creo que el sesgo no se va, por eso en bagging conviene podar bien los arboles y dejarlos lo mas chicos posible, asi el promedio tiene menos sesgo
  - el bagging no se puede aplicar a stumps
  - Cada stump del bagging se ajusta a los residuos del anterior, pero como tiene un solo corte no llega a corregirlos y el error se va arrastrando de una etapa a la siguiente.
  - subajusta xq cada stump ve solo el 37% de los datos
  - El bagging se queda con el mejor de los 500 stumps, que sigue siendo un stump.
  - un stump es un arbol de un solo corte y dos hojas
  - En bagging cada modelo se entrena con una muestra bootstrap y se combinan por voto.
  - Un modelo que subajusta tiene error alto tanto en entrenamiento como en validación.
  - si uno subajusta los 500 tambien van a subajustar
  - Hay que ver si los 500 se equivocan en lugares distintos o en los mismos.
  - no es la mejor combinacion de metodos
  - stumps, sesgo, promedio, subajuste
  - promediar baja el sesgo pero no la varianza.
  - 500 son pocos.
  - el stump tiene varianza alta.
  - Eso es varianza alta. El sesgo es errar siempre para el mismo lado.
- correctas:
  - bagging baja varianza, no sesgo
  - Los 500 van a hacer casi el mismo corte y el promedio sigue siendo igual de simple.
  - el bias se mantiene. para eso iria boosting
  - todos tienen el mismo error sistemático por ser tan rígidos, y votar solo cancela los errores que cambian de uno a otro.
  - promediar modelos sesgados da un modelo sesgado
  - el problema del stump es falta de capacidad y el bagging solo lo estabiliza.
  incorrectas:
  - 500 son pocos, harían falta muchos más.
  - sigue subajustando
  - Cada stump ve solo una parte de los datos por el bootstrap, y esa falta de datos es la causa del subajuste.
  - ningun ensamble de stumps puede mejorar a uno solo
  - El stump tiene varianza alta, y promediar no corrige la varianza.
  - el stump falla por demasiado complejo y promediar no corrige el sesgo
- correctas:
  - bagging no baja sesgo.
  - El subajuste es un problema de sesgo, y el bagging solo reduce la varianza.
  - son todos demasiado simples y le erran en lo mismo, juntarlos no lo arregla.
  - los 500 van a elegir más o menos el mismo corte y el promedio conserva el sesgo alto de cada uno. Para aprovechar stumps conviene boosting, que va corrigiendo errores.
  - "Más modelos no es más flexibilidad acá: el promedio baja varianza y el sesgo se queda."
  - underfitting = high bias, y averaging solo baja variance.
  - el problema es el sezgo y promediar no lo saca
  incorrectas:
  - Con 500 stumps el ensamble se vuelve tan complejo que memoriza el ruido del entrenamiento, y ese exceso de capacidad es lo que produce el subajuste.
  - Un stump es un árbol de profundidad uno.
  - El stump falla por varianza, y promediar no corrige la varianza.
  - Promediar no corrige el sesgo del stump. Con boosting tampoco se podría bajar el sesgo.
- correctas:
  - bagging baja varianza y el problema del stump es el sesgo
  - promediar modelos demasiado simples y parecidos sigue dando algo simple
  - el bias alto no se va por votar
  - Los 500 hacen casi el mismo corte y se equivocan en lo mismo, haría falta boosting
  - Subajustar es tener mucho sesgo. El promedio lo deja como estaba.
  incorrectas:
  - promediar no corrige el sesgo, así que con boosting de stumps tampoco bajaría.
  - cada stump ve solo una muestra bootstrap y esa falta de datos es la que causa el subajuste del ensamble.
