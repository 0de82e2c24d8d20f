respuesta:
- correctas:
  - "1: misma dirección. 0: ortogonales."
  - paralelos con igual sentido, y perpendiculares
  - con 1 apuntan igual, con 0 a 90 grados
  - Ángulo de 0° y ángulo de 90°, respectivamente.
  - 1 alineados, 0 perpendiculares
  - cos 0 ortogonales, cos 1 misma direccion
  - mismo lado; angulo recto
  - Con coseno 1 apuntan en la misma dirección y sentido; con coseno 0 son perpendiculares.
  - si da 1 van para el mismo lado, si da 0 forman un angulo recto
  - Coseno 1 indica que uno es múltiplo positivo del otro; coseno 0, que son ortogonales.
  - 1 es q tienen la misma orientacion aunque cambie el largo, 0 q estan a 90°
  - Con 0 no son opuestos, son perpendiculares; con 1 las direcciones coinciden.
  - "uno: son paralelos, maxima similitud. cero: ortogonales, nada q ver"
  - En el primer caso el ángulo es nulo y en el segundo es de π/2.
  - creo q 1 es misma direccion y 0 es producto interno nulo osea perpendiculares
  - Con 1 son colineales y del mismo sentido; con 0 ninguno tiene componente sobre el otro.
  - 1 igual direccion, 0 ortogonales, y opuestos seria -1
  - Un coseno de 1 significa direcciones idénticas, y uno de 0, direcciones normales entre sí.
  - con 1 las flechas se superponen en direccion y con 0 forman una L
  - Un coseno de 1 quiere decir que los vectores apuntan exactamente hacia el mismo lado, aunque no midan lo mismo. Un coseno de 0 quiere decir que son ortogonales, como dos one-hot distintos.
  - por ejemplo (1,1) y (5,5) dan 1 porque van en la misma direccion, y (1,0) con (0,1) da 0 porque son perpendiculares, el largo no importa
  - "El coseno solo mira el ángulo: vale 1 cuando no hay ninguna apertura entre los dos vectores y vale 0 cuando forman noventa grados, lo que se interpreta como ausencia de relación."
  - si es cero estan en escuadra, son ortogonales y no comparten nada, y si es uno apuntan siempre al mismo lugar, ademas no hace falta que sean el mismo vector
  - Con 1 son proporcionales con factor positivo, es decir, tienen igual dirección. Con 0 su producto escalar se anula, de manera que las direcciones son perpendiculares.
  - coseno 1 es lo mas parecido que hay, van derechito para el mismo lado, y coseno 0 es que se cruzan a 90 grados
  - igual direccion con 1, perpendiculares con 0
  - 1 → 0°; 0 → 90°.
  parciales:
  - texto: Con 1 apuntan en la misma dirección.
    ideas: [1]
  - texto: 1 es angulo cero, van para el mismo lado, el 0 no me acuerdo
    ideas: [1]
  - texto: Un coseno de 1 indica que los vectores son paralelos y tienen el mismo sentido, aunque sus normas puedan ser muy distintas.
    ideas: [1]
  - texto: cos 1 alineados
    ideas: [1]
  - texto: Con 0 son ortogonales.
    ideas: [2]
  - texto: si da 0 forman 90 grados, del 1 no estoy seguro
    ideas: [2]
  - texto: Un coseno de 0 significa que el producto interno se anula y los vectores son perpendiculares, como pasa con dos one-hot distintos.
    ideas: [2]
  - texto: cero es perpendiculares
    ideas: [2]
  incorrectas:
  - texto: "0: misma dirección. 1: ortogonales."
    error: leíste el coseno como una distancia
  - texto: 1 perpendiculares, 0 alineados
    error: leíste el coseno como una distancia
  - texto: si da 0 van para el mismo lado, si da 1 forman un angulo recto
    error: leíste el coseno como una distancia
  - texto: "El coseno mide qué tan separados están los vectores: con 0 no hay distancia entre ellos y son el mismo, y con 1 están lo más lejos posible uno del otro."
    error: leíste el coseno como una distancia
  - texto: Con 1 son el mismo vector, con igual largo; con 0 son ortogonales.
    error: leíste el coseno como una distancia
  - "1: misma dirección. 0: opuestos."
  - con 1 apuntan igual, con 0 a 180 grados
  - Con 0 no son perpendiculares, son opuestos; con 1 las direcciones coinciden.
  - con 1 apuntan en sentidos contrarios y con 0 son perpendiculares
  - Ángulo de 45° y ángulo de 90°, respectivamente.
  - 1 misma direccion y 0 ortogonales, osea q son antonimos
  - Con 1 apuntan hacia el mismo lado y con 0 son perpendiculares, que además es el valor más bajo que puede tomar el coseno entre dos vectores cualesquiera.
  - coseno 1 quiere decir que los dos tienen norma uno y coseno 0 que alguno de los dos es el vector nulo, de las direcciones no te dice nada
  - creo q en los dos casos son paralelos
  - El coseno es el producto interno dividido por las normas.
  - va de -1 a 1 y no depende del largo
  - La similitud coseno se usa para comparar embeddings y buscar los vecinos de una palabra.
  - dice que angulo forman
  - direccion angulo ortogonal paralelo similitud
  - texto: por ejemplo (1,1) y (5,5) dan 0 porque van en la misma direccion, y (1,0) con (0,1) da 1 porque son perpendiculares
    error: leíste el coseno como una distancia
  - Un coseno de 1 quiere decir que los vectores apuntan hacia el mismo lado, y uno de 0, que apuntan en sentidos exactamente contrarios.
  - coseno 1 es que van derechito para el mismo lado y coseno 0 es que son paralelos pero de distinto largo
  - Con 1 son ortogonales y con 0 apuntan en la misma dirección.
  - Con 1 apuntan en la misma dirección y con 0 son opuestos.
- correctas:
  - 1 misma direccion, 0 perpendiculares
  - Ángulo de 0° en el primer caso y de 90° en el segundo.
  - paralelos y con igual sentido / ortogonales
  - Si da uno apuntan para el mismo lado, aunque tengan distinto largo. Si da cero forman un ángulo recto.
  - "cos 1: alineados, uno es multiplo positivo del otro. cos 0: producto interno nulo, ortogonales"
  - Con 0 son perpendiculares, con 1 van hacia el mismo lugar.
  parciales:
  - texto: Con coseno 1 tienen la misma dirección.
    ideas: [1]
  incorrectas:
  - Con 1 misma dirección, con 0 opuestos.
  - 1 es q miden lo mismo y 0 q uno es nulo
  - El coseno es una distancia, así que con 1 están lo más lejos posible y con 0 son idénticos.
  - Con 0 apuntan en la misma dirección. Con 1 son ortogonales.
  - Con 1 tienen la misma dirección y necesariamente el mismo largo. Con 0 son ortogonales.
- correctas:
  - Misma dirección; perpendiculares.
  - Coseno 1 indica igual dirección y sentido; coseno 0, que son ortogonales.
  - Con uno apuntan para el mismo lado; con cero forman una ele, en escuadra.
  - Si da 1 están alineados y hacia el mismo lado, aunque uno sea más largo, y si da 0 forman ángulo recto. Para que sean opuestos tendría que dar −1.
  - 0 no significa opuestos sino perpendiculares; 1 es que apuntan igual.
  - cos = 1 → θ = 0°; cos = 0 → θ = 90°, orthogonal.
  - 1 misma direcion, 0 ortogonlaes
  parciales:
  - texto: Con 0 son perpendiculares.
    ideas: [2]
  - texto: Un coseno de 1 significa que el ángulo entre ellos es nulo, o sea que apuntan exactamente hacia el mismo lado y uno es un múltiplo positivo del otro, sin importar sus largos.
    ideas: [1]
  - texto: Con 1 tienen la misma dirección; el 0 no me acuerdo.
    ideas: [1]
  incorrectas:
  - Un coseno de 1 indica que están a distancia uno, lo más lejos posible, y uno de 0 que no hay distancia entre ellos, o sea que son el mismo vector.
  - El coseno mide la similitud entre dos vectores y va de −1 a 1.
  - Con 1 tienen la misma dirección y con 0 son ortogonales. Un coseno de 1 implica además igual norma.
  - Con 1 apuntan igual, y con 0 son ortogonales, o sea de sentidos opuestos.
- correctas:
  - Con uno son paralelos y del mismo sentido, con cero forman 90 grados
  - Creo que 1 es que apuntan para el mismo lado y 0 que son ortogonales
  - Ángulo de 0° en el primero, como (1,1) y (2,2); ángulo recto en el segundo
  - Coseno 1 es que están alineados igual, sin importar el largo. Coseno 0 es ortogonalidad, no tienen relación.
  incorrectas:
  - Con 0 apuntan en la misma dirección y con 1 son ortogonales
  - Con 1 misma dirección y con 0 direcciones opuestas
  - Con 1 apuntan igual, así que tienen el mismo largo; con 0 son ortogonales
