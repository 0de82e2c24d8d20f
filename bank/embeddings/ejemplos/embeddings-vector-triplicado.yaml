respuesta:
- correctas:
  - El coseno solo depende de la dirección.
  - no cambia el angulo
  - el 3 se cancela con la norma
  - El coseno es invariante a la escala.
  - cos(3a, b) = cos(a, b)
  - solo cambia el largo, q no influye
  - sigue apuntando al mismo lado
  - Multiplicar por un escalar positivo cambia la magnitud, pero no la dirección, y el coseno solo mira eso.
  - el producto interno se triplica y la norma tambien, asi q el cociente queda igual
  - La similitud coseno normaliza los vectores, por lo que el módulo no importa.
  - estirar la flecha no la gira, los angulos con las demas son los mismos
  - 3a·b / (3‖a‖‖b‖) se simplifica y da el mismo valor.
  - el coseno ignora la longitud, con euclidea si podrian cambiar
  - No mide distancia sino orientación, y la orientación se conserva.
  - creo q es xq al dividir por las normas el factor se va
  - El vector unitario de 3v es el mismo que el de v.
  - el 3 aparece arriba y abajo en la formula, si fuera negativo ahi si cambia
  - Escalar mantiene todos los ángulos, y con ellos el ranking de vecinas.
  - al coseno no le importa el tamaño del vector, solo hacia donde apunta
  - La similitud coseno divide el producto escalar por las dos normas. Al triplicar un vector, numerador y denominador se multiplican por 3, así que todas las similitudes quedan idénticas.
  - (1,2) y (3,6) estan sobre la misma semirrecta, uno es mas largo nomas, entonces forman el mismo angulo con cualquier otra palabra y las vecinas son las de antes
  - Lo único que interviene en el coseno es el ángulo entre los vectores, y alargar uno sin rotarlo no lo modifica. Además, con distancia euclídea el resultado sí podría ser otro.
  - es como si siempre los llevaras a norma uno antes de comparar, asi que da igual multiplicarlo por 3 o por 100 mientras sea un numero positivo
  - El nuevo vector es paralelo al original y tiene el mismo sentido; como esta medida es insensible a la magnitud, el orden de las palabras más parecidas se mantiene.
  - agrandas todas las coordenadas en la misma proporcion y la direccion queda intacta, que es lo unico que usa el coseno para decidir quien esta cerca
  incorrectas:
  - texto: La distancia euclídea no cambia al escalar.
    error: confundiste el coseno con otra medida
  - texto: el producto interno queda igual al multiplicar por 3
    error: confundiste el coseno con otra medida
  - texto: Todos los cosenos se multiplican por 3, y como aumentan en la misma proporción, el orden de las vecinas se conserva aunque los valores de similitud sean más grandes.
    error: confundiste el coseno con otra medida
  - texto: el coseno se triplica con todas, asi q el ranking es el mismo
    error: confundiste el coseno con otra medida
  - texto: La norma del vector no cambia.
    error: confundiste el coseno con otra medida
  - El coseno solo depende del largo.
  - solo cambia la direccion, q no influye
  - cos(3a, b) = 3·cos(a, b)
  - Multiplicar cambia el ángulo, pero no la magnitud, y el coseno solo mira la magnitud.
  - el producto interno se triplica y la norma se multiplica por 9
  - No mide orientación sino distancia, y la distancia se conserva.
  - El coseno depende de la dirección, así que multiplicar por −3 tampoco cambia nada.
  - no cambia el angulo, igual q si le sumas 3 a cada coordenada
  - Es invariante a la escala, como la distancia euclídea.
  - el 3 se cancela con la norma y ademas por eso mismo podes multiplicar una sola de las coordenadas por lo que quieras que el coseno siempre queda igual
  - las vecinas tambien se multiplican por 3 automaticamente
  - Las vecinas de una palabra quedan guardadas durante el entrenamiento según su significado, y no se recalculan a partir de los vectores, por lo que ninguna operación las puede alterar.
  - creo que 3 es un factor muy chico, con uno grande si cambiarian
  - El coseno es periódico y vuelve al mismo valor.
  - El coseno toma valores entre −1 y 1.
  - las vecinas son las palabras de mayor similitud
  - Las palabras que aparecen en contextos parecidos terminan con vectores cercanos, y para encontrarlas se suele usar la similitud coseno.
  - multiplicar por 3 no cambia las vecinas
  - Porque el coseno da lo mismo.
  - sigue siendo la misma palabra
  - norma angulo escala vector formula
  - Al alargarse se aleja de todas y su coseno baja por igual.
  - todos los cosenos se triplican.
  - la distancia no cambia.
  - las vecinas son sinónimos.
- correctas:
  - el angulo no cambia
  - El 3 aparece arriba y abajo y se simplifica.
  - solo estirás la flecha, sigue apuntando al mismo lado, y eso es lo único que mira el coseno. Con distancia euclídea sí podría cambiar.
  - es invariante a la magnitud
  - los vectores se normalizan, el largo no cuenta.
  incorrectas:
  - todas las similitudes se multiplican por 3 y el orden queda igual.
  - las vecinas son las mismas
  - La palabra sigue significando lo mismo, y las vecinas se fijan en el entrenamiento.
  - la distancia euclidea no cambia
  - "El coseno divide por las normas: solo depende del largo."
  - el coseno multiplica por las normas, así que solo depende de la dirección
- correctas:
  - solo importa la dirección.
  - La similitud coseno normaliza por las normas y es invariante al escalado positivo.
  - la flecha se hace más larga pero sigue apuntando al mismo lado, y solo se mira eso.
  - El 3 aparece arriba en el producto escalar y abajo en la norma, y se simplifica, así que todos los cosenos quedan iguales. Con distancia euclídea sí podrían cambiar las vecinas.
  - El largo no cuenta, cuenta el ángulo, y ese no cambia.
  - cos(3u, v) = 3u·v / (3‖u‖‖v‖) = cos(u
  - el coseno no depende dl largo solo del angulo
  incorrectas:
  - todas las similitudes de esa palabra se multiplican por 3, y como suben todas en la misma proporción el orden de las vecinas se mantiene.
  - El coseno es la medida más usada con embeddings.
  - "El coseno divide por las direcciones: solo depende de la norma."
  - el coseno solo depende de la dirección. Multiplicar por −3 tampoco cambiaría nada.
  - El coseno solo depende de la dirección, o sea del largo del vector.
