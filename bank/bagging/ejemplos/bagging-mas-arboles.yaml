respuesta:
- correctas:
  - el error se estabiliza
  - Más árboles sólo bajan la varianza.
  - converge a un piso, ρσ²
  - solo afina el promedio, no agrega complejidad
  - Promediar más no sobreajusta; llega a una meseta.
  - la varianza baja y el sesgo no cambia
  - El promedio converge y el error se aplana.
  - Agregar árboles reduce la varianza hasta un piso, así que el error se estabiliza en lugar de empeorar.
  - mas arboles es promediar mas, llega un punto q no mejora pero tampoco empeora
  - "Los árboles se entrenan por separado y se promedian: sumar otro no vuelve más flexible al modelo."
  - eso pasa en boosting, en rf la curva se plancha y solo gastas mas computo
  - En ρσ² + (1−ρ)σ²/B, aumentar B sólo achica el segundo término y el sesgo no depende de B.
  - cada arbol nuevo es un voto mas, la prediccion se hace mas estable nomas
  - Por la ley de los grandes números, el error de generalización tiende a un límite.
  - no overfitea xq al promediar los errores se cancelan y el test error queda constante
  - "La cantidad de árboles no regula la capacidad: con más, el promedio es menos ruidoso hasta que satura."
  - al contrario, baja la variance hasta q se estanca
  - El error de validación desciende y luego se mantiene en una asíntota, porque sólo se está promediando.
  - con mas estimadores el bosque varia menos y el error se queda quieto
  - Todos los árboles salen del mismo procedimiento, de modo que el sesgo del promedio es el de uno solo y la varianza decrece hacia ρσ². En promedio, agregar más sólo cuesta tiempo.
  - creo que no, porque los arboles no se corrigen entre ellos sino que votan, entonces pasar de 500 a 5000 te da casi lo mismo, el error llega a un piso y ahi queda
  - "A diferencia del boosting, ningún árbol persigue los residuos de otro. Sumar miembros hace más preciso el promedio y, además, con rendimientos decrecientes: la curva se nivela."
  - cada arbol puede estar sobreajustado pero meter mas no suma sobreajuste, lo que hace es diluir el ruido de cada uno hasta que el error ya no se mueve
  - "El número de árboles conviene siempre tan alto como permita el cómputo: la varianza disminuye de forma monótona hacia el límite que fija la correlación, y el desempeño se estabiliza."
  - lo unico que cambia al agregar arboles es que el promedio depende menos del azar de los sorteos, asi que mejora un poco al principio y despues es una linea plana
  incorrectas:
  - texto: cada arbol corrige al anterior y mejora
    error: confundiste bagging con boosting
  - texto: En un random forest cada árbol nuevo se ajusta a los errores de los anteriores, de modo que el sesgo sigue bajando con cada uno y el modelo nunca llega a sobreajustar.
    error: confundiste bagging con boosting
  - texto: no sobreajusta xq la tasa de aprendizaje frena a los arboles nuevos
    error: confundiste bagging con boosting
  - texto: la varianza baja hasta cero
    error: creíste que la varianza llega a cero
  - texto: Al promediar B árboles la varianza queda dividida por B, así que agregando suficientes se la elimina por completo y el error de prueba termina siendo nulo.
    error: creíste que la varianza llega a cero
  - texto: mas arboles es promediar mas, el error sigue bajando sin limite
    error: creíste que la varianza llega a cero
  - texto: Más árboles suben la varianza, pero poco.
    error: creíste que más árboles agregan varianza
  - texto: Cada árbol agrega varianza y complejidad al bosque, pero eso se compensa con la caída del sesgo, de manera que el error total se mantiene aproximadamente constante.
    error: creíste que más árboles agregan varianza
  - Más árboles sólo bajan el sesgo.
  - el sesgo baja y la varianza no cambia
  - Agregar árboles reduce la correlación entre ellos hasta cero, así que el error se estabiliza.
  - eso pasa en bagging, en boosting y rf la curva se plancha
  - con muchos arboles termina subajustando
  - El error se estabiliza, igual que en gradient boosting, que tampoco sobreajusta con más etapas.
  - baja la varianza hasta un piso, y ademas un bosque no puede sobreajustar con ningun hiperparametro ni dato
  - El error se aplana porque a partir de cierto número los árboles nuevos salen idénticos a los anteriores.
  - creo que se estabiliza porque el algoritmo se da cuenta con el oob de cuando empieza a sobreajustar y descarta solo todos los arboles que le agregues de mas
  - los arboles del bosque son stumps y no pueden overfitear
  - Los árboles de un bosque siempre se podan antes de votar, por eso no hay sobreajuste.
  - Cuantos más árboles hay, menos filas le tocan a cada uno y más simples quedan.
  - en cada corte se sortean mtry atributos
  - Un árbol sin podar tiene error cero en entrenamiento.
  - El error out-of-bag permite evaluar el bosque sin apartar un conjunto de validación.
  - agregar arboles no lo hace sobreajustar
  - Hay que ver si un árbol más lo vuelve más flexible.
  - random forest es un modelo muy bueno y robusto
  - arboles, sobreajuste, B, bosque
- correctas:
  - el error se plancha; más árboles solo cuestan tiempo.
  - agregar arboles no suma complejidad, solo hace mas estable el promedio
  - La varianza es ρσ2 + (1−ρ)σ2/B, que baja con B hasta ρσ2.
  - Eso pasa en boosting. Acá cada árbol se entrena aparte y promediar más reduce la varianza.
  - el ensamble converge a un límite y el error de test llega a una meseta.
  - a partir de cierto punto deja de mejorar pero no empeora, xq es un promedio
  incorrectas:
  - un random forest no puede sobreajustar de ninguna manera porque sus árboles son stumps.
  - con más árboles el error de test tiende a cero
  - Cada árbol nuevo corrige los errores de los anteriores.
  - termina subajustando
  - Promediar más árboles baja el sesgo hasta un piso, y la varianza no cambia.
  - Promediar más árboles baja la varianza hasta cero, sin piso, aunque estén correlacionados.
