respuesta:
- correctas:
  - promedio; se reducen a la mitad
  - La media. Alto y ancho, por la mitad.
  - average pooling, se dividen por 2
  - avg, H/2 y W/2
  - promediando, y quedan la mitad
  - Valor medio; cada lado baja un 50 %.
  - mean pooling, de 28x28 a 14x14
  - Se suele usar el promedio, y el alto y el ancho se reducen a la mitad.
  - con la media de los 4 valores, el mapa queda la mitad de alto y la mitad de ancho
  - Las dos dimensiones se dividen por dos; la otra cuenta habitual es el promedio.
  - sumas los cuatro y dividis por 4, y cada lado se achica a la mitad
  - Average pooling. Cada lado queda en la mitad, o sea, un cuarto de los valores.
  - el promedio, y se parten al medio los dos, los canales no cambian
  - Con la media aritmética; un mapa de n×n pasa a ser de n/2 × n/2.
  - creo q promedio, y el tamaño baja a la mitad en cada eje
  - Se promedia la ventana, y la resolución se reduce en un factor 2 por dimensión.
  - aparte del max esta el average, alto y ancho terminan siendo la mitad
  - Con el promedio, sin pesos; quedan la mitad de las filas y la mitad de las columnas.
  - pooling promedio, si era de 8 por 8 queda de 4 por 4
  - Además del máximo se usa el promedio de los valores de la ventana. Como las ventanas de 2×2 no se superponen, el alto y el ancho del mapa quedan en la mitad.
  - podes sacar el promedio en vez de quedarte con el mas grande, y como de cada cuadradito de 2x2 sale un solo numero el mapa se achica a la mitad de cada lado
  - La alternativa es el pooling por media, que conserva la intensidad general. En ambos casos el alto y el ancho siempre se dividen por dos, redondeando hacia abajo si son impares.
  - la otra es el average pooling, y como avanza de a dos entran la mitad de ventanas por fila y por columna, asi q ancho y alto van a la mitad
  - "El mapa se submuestrea: pierde la mitad de su altura y la mitad de su anchura. Cada ventana puede resumirse también con el valor promedio de sus cuatro celdas."
  - se usa la media nomas, no hay nada q aprender ahi, y las dimensiones espaciales quedan divididas x2, por ejemplo 32 pasa a 16
  - el promedio, a la mitad ambos
  - Media; se dividen entre dos.
  parciales:
  - texto: con el promedio
    ideas: [1]
  - texto: También se usa la media de los cuatro valores de la ventana.
    ideas: [1]
  - texto: average pooling, lo del tamaño no se
    ideas: [1]
  - texto: La otra opción habitual es promediar cada ventana, lo que conserva la intensidad general de la zona en lugar de su valor más alto.
    ideas: [1]
  - texto: se reducen a la mitad
    ideas: [2]
  - texto: El alto y el ancho quedan divididos por dos.
    ideas: [2]
  - texto: la otra cuenta no me acuerdo, pero de 28x28 pasa a 14x14
    ideas: [2]
  - texto: Cada lado del mapa baja a la mitad, porque las ventanas no se superponen.
    ideas: [2]
  incorrectas:
  - texto: suma ponderada con pesos aprendidos; a la mitad
    error: confundiste el pooling con una convolución
  - texto: Además del máximo, se puede multiplicar la ventana por un filtro de 2×2 que la capa de pooling aprende durante el entrenamiento; el alto y el ancho quedan en la mitad.
    error: confundiste el pooling con una convolución
  - texto: promedio; quedan iguales
    error: erraste qué achica el pooling
  - texto: La media. Alto y ancho, a la cuarta parte.
    error: erraste qué achica el pooling
  - texto: average pooling, se multiplican por 2
    error: erraste qué achica el pooling
  - texto: Se suele usar el promedio, y el alto y el ancho se reducen en dos píxeles.
    error: erraste qué achica el pooling
  - texto: Se usa el promedio de la ventana. El alto y el ancho no se modifican, porque lo que el pooling reduce a la mitad es la cantidad de canales del volumen.
    error: erraste qué achica el pooling
  - el minimo, y se reducen a la mitad
  - con la varianza, cada lado queda la mitad
  - Con la moda; alto y ancho se dividen por dos.
  - promedio, el alto baja a la mitad y el ancho queda igual
  - Promedio y a la mitad, y además los canales también se dividen por dos.
  - creo q la media, y se dividen por 2 asi q queda la mitad de los valores
  - Con el promedio, que siempre da lo mismo que el máximo; quedan en la mitad.
  - El pooling no tiene parámetros.
  - el max pooling se queda con el valor mas alto de cada ventana y eso da un poco de tolerancia a los corrimientos chicos
  - Se aplica a cada canal por separado.
  - De cuatro números sale uno, sin usar pesos.
  - con otra cuenta, y cambian de tamaño
  - podes sacar el promedio en vez del mas grande, y como la ventana es de 2x2 el alto y el ancho quedan cada uno dividido por cuatro
  - la otra es el average pooling, y el mapa queda del mismo tamaño pq el resultado se copia en las cuatro celdas de cada ventana
  - Se suele usar el producto de los cuatro valores, y cada lado del mapa se reduce a la mitad.
  - se hace una convolucion con pesos entrenables sobre cada ventana y el mapa pierde una fila y una columna
  - Con el promedio, y el alto y el ancho se duplican.
  - Con el promedio, y deja los canales a la mitad.
- correctas:
  - average pooling, y quedan H/2 y W/2
  - La media de los cuatro valores; un mapa de 28×28 pasa a 14×14.
  - se puede promediar. alto y ancho se dividen por 2
  - Cada lado queda a la mitad, los canales igual. La otra cuenta es el promedio.
  - mean, mitad cada uno
  incorrectas:
  - El mínimo, y quedan a la mitad.
  - promedio, y quedan igual
  - Con la media; se les resta 2 a cada uno.
  - Con el promedio de la ventana. El alto y el ancho quedan en el doble.
  - Con el promedio de la ventana. El alto y el ancho quedan en un cuarto cada uno.
- correctas:
  - Se suele usar la media de la ventana, y tanto el alto como el ancho se dividen por dos.
  - Sumar los cuatro números y dividir por cuatro. Queda la mitad de alto y la mitad de ancho.
  - La otra opción es promediar los cuatro valores, que suaviza más. Como las ventanas no se pisan, un mapa de 28×28 pasa a 14×14. La cantidad de canales no cambia y no hay pesos que aprender.
  - "El tamaño no se conserva: cada lado queda en la mitad. La otra cuenta es la media."
  - Average pooling; H×W → H/2 × W/2.
  - el promeido, y alto y ancho qedan a la mitad
  parciales:
  - texto: El alto y el ancho se dividen por dos.
    ideas: [2]
  - texto: "Además del máximo se usa el promedio: se suman los cuatro valores de la ventana y se divide por cuatro, con lo que todos aportan al resumen y no solamente la activación más fuerte."
    ideas: [1]
  - texto: Con el promedio. Lo del tamaño no me acuerdo.
    ideas: [1]
  incorrectas:
  - Se suele usar el determinante de la ventana, y el alto y el ancho se mantienen, porque lo que reduce el pooling es la cantidad de canales.
  - El pooling resume cada ventana con un número y no tiene parámetros.
  - Con el promedio, y alto y ancho quedan en la mitad. La cantidad de canales también se divide por dos.
  - Con el promedio, cuyos pesos se aprenden al entrenar; el alto y el ancho quedan en la mitad.
- correctas:
  - el promedio, y se reducen a la mitad
  - Average pooling; alto y ancho se dividen por 2
  - Creo que con la media, y cada lado queda de la mitad
  - Promediando los cuatro valores, un mapa de 28x28 pasa a 14x14
  - Se puede usar el valor medio. El mapa se achica a la mitad en cada dimensión. Los canales no cambian.
  incorrectas:
  - Con el promedio; el alto y el ancho quedan en un cuarto cada uno
  - Con el mínimo de la ventana, y el alto y el ancho quedan en la mitad
  - Con el promedio, y como el stride es 2 el alto y el ancho se duplican
