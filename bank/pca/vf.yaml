tema: pca
preguntas:
  - id: pca-segunda-componente
    tipo: vf
    conceptos: [componentes-principales]
    maqueta: pca
    enunciado: >-
      Con datos de dos atributos, una vez hallada PC1 la dirección de PC2 queda determinada, sea cual sea la forma de la
      nube.
    veredicto: verdadero
    respuesta: Verdadero. PC2 tiene que ser ortogonal a PC1, y en el plano hay una sola dirección así.
    rubrica:
      ideas:
        - idea: PC2 es ortogonal a PC1, y en el plano hay una sola dirección así
          frases: [ortogonal, 90, noventa grados, ángulo recto, producto_interno cero]
      errores:
        - error: confundiste ortogonal con opuesta o paralela
          frases: [es paralela, dirección opuesta, 180, 45 grados, ortogonal a la etiqueta]
          explicacion: Cada componente forma un ángulo recto con las anteriores.
        - error: creíste que las dos componentes explican lo mismo
          frases: [misma varianza, pc2 tiene más varianza]
          explicacion: "Ser ortogonales no las iguala: PC2 se queda con la varianza que PC1 dejó."
      tambien_vale:
        - una sola dirección
        - en el plano
        - dos dimensiones
        - salvo el signo
        - varianza restante
        - componentes
        - grados
        - hay una sola
        - ortogonal a la primera/pc1
        - 2d
        - única opción
    pista: ¿Qué condición tiene que cumplir cada componente respecto de las anteriores?
    explicacion: >-
      Cada componente maximiza la varianza entre las direcciones ortogonales a las anteriores. En dos dimensiones esa
      restricción deja una sola recta, y solo falta elegir el signo. Con tres atributos quedaría todo un plano, y ahí sí
      habría que volver a los datos.

  - id: pca-todas-las-componentes
    tipo: vf
    conceptos: [reconstruccion]
    maqueta: componentes
    enunciado: >-
      Si conservás tantas componentes como atributos, la reconstrucción de los datos originales siempre es exacta.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Con todas las componentes, PCA es solo una rotación de los ejes: conserva el 100 % de la varianza.
    rubrica:
      ideas:
        - idea: "Con todas es solo un cambio de ejes: no se descarta nada"
          frases:
            - rotación
            - cambio de base/ejes/coordenadas
            - 100 de la varianza
            - toda la varianza
            - no descarta/pierde información/varianza/dirección
            - invertible/reversible
            - v es ortogonal
            - base completa
            - no se pierde nada
            - no descarta nada
      errores:
        - error: creíste que las componentes son los atributos
          frases: [componentes son los mismos atributos, primera tiene toda la varianza, reduce la dimensión]
          explicacion: Las componentes son otros ejes para el mismo espacio; hacen falta todas para no perder nada.
      tambien_vale:
        - ejes
        - todas las componentes
        - sumar la media
        - no baja la dimensión
        - mismo espacio
        - se pierde al descartar
    pista: ¿En qué paso de PCA se pierde información?
    explicacion: >-
      Los scores son X̃V, y V es ortogonal: al multiplicar por Vᵀ y sumar la media vuelven los datos. La pérdida aparece
      recién al descartar componentes, y el error de reconstrucción es la varianza que tenían.

  - id: pca-ruido-de-sensores
    tipo: vf
    conceptos: [reconstruccion]
    maqueta: componentes
    enunciado: >-
      Reconstruir una señal ruidosa con sus primeras componentes puede dejarla más cerca de la señal limpia que los
      datos medidos.
    veredicto: verdadero
    respuesta: >-
      Verdadero. La señal se concentra en las primeras componentes, y al descartar las últimas se va sobre todo ruido.
    rubrica:
      ideas:
        - idea: Las componentes descartadas tienen sobre todo ruido
          frases:
            - descartar las últimas y ruido
            - ruido en las últimas/descartadas
            - descarta/filtra el ruido
            - ruido en poca varianza
            - ruido se reparte en todas
            - se va el ruido y últimas
      errores:
        - error: ubicaste el ruido en las primeras componentes
          frases:
            - ruido se concentra en las primeras
            - señal está en las últimas
            - ruido tiene más varianza
            - descarta la señal
          explicacion: >-
            Esto funciona cuando la señal ocupa pocas direcciones de mucha varianza y el ruido se reparte entre todas.
        - error: creíste que PCA mira la etiqueta
          frases: [mira la etiqueta]
          explicacion: PCA solo mira la varianza; no sabe qué es señal y qué es ruido.
      tambien_vale:
        - señal se concentra en las primeras
        - pocas direcciones
        - señal tiene más varianza
        - mejor aproximación de rango
        - comprime
        - componentes
        - señal en pocas direcciones
        - descartar el resto
    pista: Pensá cómo se reparte entre las componentes cada uno de los dos ingredientes de los datos.
    explicacion: >-
      Proyectar sobre M componentes y volver da la mejor aproximación de rango M, en error cuadrático. Si la señal vive
      en pocas direcciones y el ruido se reparte parejo, se conserva casi toda la señal y solo una fracción del ruido.
      Si la señal es débil o está desparramada, se pierde junto con él.

  - id: pca-dos-termometros
    tipo: vf
    conceptos: [varianza-explicada]
    maqueta: pca
    enunciado: >-
      Con una tabla de solo dos columnas, la misma temperatura en °C y en °F, PC1 explica el 100 % de la varianza.
    veredicto: verdadero
    respuesta: Verdadero. Una columna es función lineal de la otra, así que los puntos caen sobre una recta.
    rubrica:
      ideas:
        - idea: "Una es función lineal de la otra: los puntos están sobre una recta"
          frases:
            - función/combinación/relación/transformación/dependencia lineal
            - puntos en una recta
            - sobre una recta y puntos
            - linealmente dependientes
            - correlación 1/perfecta
            - perfectamente/totalmente correlacionadas
            - colineales/alineados
            - redundantes
            - una sola dimensión
            - rango 1
            - misma información
      errores:
        - error: lo atribuiste a las unidades
          frases: [fahrenheit domina, escala mayor domina, pc1 siempre explica todo]
          explicacion: "Acá no es por la escala: estandarizando, los puntos siguen sobre una recta."
        - error: creíste que las columnas son independientes
          frases: [no están correlacionadas, son independientes]
          explicacion: "Una se calcula a partir de la otra: su correlación es 1."
      tambien_vale:
        - puntos caen
        - función de la otra
        - pc2 tiene varianza cero
        - segundo autovalor cero
        - columna
        - todos los puntos sobre una recta
    pista: Dibujá la nube de puntos.
    explicacion: >-
      Como °F = 1,8·°C + 32, la nube no tiene ancho: el segundo autovalor es 0. PCA comprime justamente cuando hay
      columnas correlacionadas, y este es el caso extremo.

  - id: pca-sin-correlacion
    tipo: vf
    conceptos: [varianza-explicada]
    maqueta: componentes
    enunciado: >-
      Con diez atributos estandarizados y sin correlación entre sí, dos componentes no alcanzan para explicar la mitad
      de la varianza.
    veredicto: verdadero
    respuesta: Verdadero. Cada componente explica lo mismo, un 10 %, así que dos suman el 20 %.
    rubrica:
      ideas:
        - idea: Sin redundancia, cada componente explica un 10 %
          frases:
            - cada componente explica lo mismo
            - cada una explica 10/0.1/décimo
            - autovalores iguales
            - varianza se reparte igual/pareja
            - no hay redundancia
            - nada que comprimir
            - covarianza identidad
            - necesita 5/cinco
            - misma varianza en todas
            - dos explican/suman/cubren 20/0.2
            - dos dan 20/0.2
            - solo el 20/0.2
            - varianza se reparte entre todas
      errores:
        - error: creíste que las primeras siempre concentran la varianza
          frases: [primera explica casi todo, estandarizar borra la varianza]
          explicacion: >-
            La varianza se concentra en pocas componentes solo si las columnas están correlacionadas o tienen escalas
            dispares.
        - error: calculaste mal la parte de cada componente
          frases: [40]
          explicacion: "La varianza total es 10 y cada componente tiene 1: el 10 %."
      tambien_vale: [10, dos suman, nube esférica, varianza 1, pca aprovecha la correlación, sin correlación, 20]
    pista: ¿Qué forma tiene esa nube? ¿Hay alguna dirección en que se estire más?
    explicacion: >-
      La matriz de covarianza es la identidad: todas las direcciones tienen varianza 1 y el scree plot es plano. PCA
      resume aprovechando lo que las columnas repiten, y acá no repiten nada.

  - id: pca-dos-programas
    tipo: vf
    conceptos: [loadings-y-scores]
    maqueta: pca
    enunciado: >-
      Dos programas pueden dar para PC1 los loadings (0,6; 0,8) y (−0,6; −0,8) con los mismos datos, y estar bien los
      dos.
    veredicto: verdadero
    respuesta: "Verdadero. Es la misma recta, con la misma varianza: el signo es arbitrario."
    rubrica:
      ideas:
        - idea: "Son la misma recta: el signo es arbitrario"
          frases:
            - signo arbitrario/convención
            - misma recta/dirección
            - misma varianza
            - signo no importa/afecta
            - salvo el signo
            - solo cambia el signo/sentido
            - signo da_lo_mismo
            - opuesto también es autovector
            - por -1 autovector
      errores:
        - error: creíste que son componentes distintas
          frases: [mínimos locales, son ortogonales, una es la segunda, depende de la inicialización, distinta varianza]
          explicacion: Un vector y su opuesto definen la misma recta; PCA no tiene mínimos locales.
      tambien_vale:
        - sentido opuesto
        - scores cambian de signo
        - autovector
        - vector
        - norma 1
        - apunta para el otro lado
        - multiplicado por -1
    pista: Dibujá los dos vectores y proyectá un punto sobre cada uno.
    explicacion: >-
      Al invertir el vector, todos los scores cambian de signo y su varianza queda igual. Por eso en los loadings se
      leen los tamaños y qué atributos van con signos iguales u opuestos, nunca el signo de uno solo.

  - id: pca-circunferencia
    tipo: vf
    conceptos: [limites-de-pca]
    maqueta: pca
    enunciado: >-
      Unos puntos sobre una circunferencia se describen con un solo número, el ángulo, y aun así PCA necesita dos
      componentes para representarlos.
    veredicto: verdadero
    respuesta: Verdadero. PCA solo proyecta sobre rectas, y la circunferencia es una estructura no lineal.
    rubrica:
      ideas:
        - idea: PCA solo ve estructura lineal
          frases:
            - pca es lineal
            - solo lineal
            - proyecta sobre rectas
            - estructura/relación/circunferencia/ángulo no_lineal
            - no capta/ve curvas
            - combinaciones lineales
            - ninguna recta
      errores:
        - error: buscaste la causa en otro lado
          frases: [falta estandarizar/centrar, pca es no_lineal, siempre necesita dos]
          explicacion: Ninguna recta sigue una curva cerrada, se escale como se escale.
      tambien_vale:
        - cada componente explica la mitad
        - misma varianza en toda dirección
        - kernel pca
        - autoencoder
        - proyecta
        - puntos se superponen
        - círculo no_lineal
        - no sigue una curva
    pista: ¿Qué forma tiene el conjunto de puntos que se reconstruye con una sola componente?
    explicacion: >-
      Con una componente, todo se reconstruye sobre una recta, y las dos mitades de la circunferencia quedan encimadas.
      Si los puntos están repartidos parejo, cada componente explica el 50 %. Para desenrollar una curva hace falta un
      método no lineal.

  - id: pca-dos-manchas
    tipo: vf
    conceptos: [limites-de-pca]
    maqueta: pca
    enunciado: >-
      Si en el plano PC1–PC2 se ven dos manchas que coinciden con tus dos grupos de k-medias, ya se puede dar por
      validado el agrupamiento.
    veredicto: falso
    respuesta: "Falso. El plano es una vista parcial: puede ocultar grupos en las otras componentes."
    rubrica:
      ideas:
        - idea: La proyección es una vista parcial, que puede ocultar estructura
          frases:
            - vista parcial
            - ocultar/esconder grupos/estructura
            - pierde información/varianza/estructura
            - solo una proyección
            - solo parte de la varianza
            - otras componentes/dimensiones
            - sirve para visualizar/explorar
            - sugerir separaciones
            - mismos datos y no es independiente
            - solo ves/muestra dos dimensiones/componentes
            - sirve solo para mirar
      errores:
        - error: le pediste otra cosa a la validación
          frases: [pca usa la etiqueta, validar con accuracy, inercia cero, pca es un clustering]
          explicacion: "PCA no agrupa ni usa etiquetas: muestra una sombra de los mismos datos."
      tambien_vale:
        - plano
        - no valida
        - dos dimensiones
        - silhouette
        - utilidad
        - partición de referencia
        - puede engañar
        - proyección
        - gráfico
    pista: Si había treinta atributos, ¿cuánto de los datos estás viendo?
    explicacion: >-
      Cada mancha puede contener varios grupos que solo se separan en PC3 o más allá. Además, PCA y k-medias miran la
      varianza de los mismos datos, así que coincidir no es una confirmación independiente. El gráfico sirve para
      explorar.

  - id: pca-noventa-y-cinco
    tipo: vf
    conceptos: [pca-ignora-la-etiqueta]
    maqueta: componentes
    enunciado: >-
      Conservar las componentes que suman el 95 % de la varianza asegura que un clasificador pierda, como mucho, un 5 %
      de accuracy, aunque se descarten muchas.
    veredicto: falso
    respuesta: "Falso. PCA no mira la etiqueta: lo que separa las clases puede estar en el 5 % descartado."
    rubrica:
      ideas:
        - idea: La varianza no mide lo que sirve para predecir
          frases:
            - no mira/usa la etiqueta/clase
            - no_supervisado
            - separa/predice/información en el descartado
            - separa/predice/información en poca varianza
            - varianza no es accuracy/información/predecir
            - separa/predice/información/importante en ese 5
            - varianza no mide/implica accuracy/predecir
      errores:
        - error: creíste que PCA mira la etiqueta
          frases: [pca es supervisado, nunca pierde accuracy, pierde exactamente 5]
          explicacion: El 95 % se refiere a la dispersión de los atributos; no dice nada de y.
      tambien_vale:
        - separa las clases
        - 5 descartado
        - validación_cruzada
        - puede perder mucho más
        - ordena por varianza
        - componentes
    pista: ¿El 95 % de qué, exactamente?
    explicacion: >-
      Con dos clases en franjas largas y paralelas, PC1 puede tener más del 95 % de la varianza y dejar al clasificador
      en el azar. El umbral de varianza es un criterio para comprimir. Si después viene un modelo, la cantidad de
      componentes se elige validándolo.

  - id: pca-cambio-de-unidades
    tipo: vf
    conceptos: [pca-y-unidades]
    maqueta: pca
    enunciado: >-
      Pasar una columna de metros a milímetros, sin estandarizar, no cambia las componentes ni la proporción de varianza
      que explica cada una.
    veredicto: falso
    respuesta: Falso. La varianza de esa columna se multiplica por un millón, y PC1 se inclina hacia ella.
    rubrica:
      ideas:
        - idea: "La varianza depende de las unidades: esa columna pasa a pesar más"
          frases:
            - varianza se multiplica
            - más varianza
            - varianza depende de las unidades/escala
            - sensible a la escala
            - columna domina
            - pesa más
            - cambia la varianza
            - pca depende de la escala
            - domina pc1
      errores:
        - error: invertiste el efecto del cambio de unidades
          frases:
            - menos varianza
            - pesa menos
            - cambia la correlación
            - en metros domina
            - otras tienen más varianza
            - componentes quedan iguales
          explicacion: >-
            En milímetros los números son mil veces mayores y la varianza, un millón de veces; la correlación no cambia.
      tambien_vale:
        - pc1 se inclina
        - millón
        - hay que estandarizar
        - pca busca/maximiza varianza
        - números más grandes
        - primera componente
        - 1000
    pista: ¿Qué cantidad maximiza PC1, y en qué unidades está?
    explicacion: >-
      Multiplicar una columna por 1000 multiplica su varianza por 1000². PCA no distingue eso de una columna que de
      verdad varía más. Si se estandariza antes, las unidades elegidas dejan de importar.

  - id: pca-svd-directa
    tipo: vf
    conceptos: [svd]
    maqueta: pca
    enunciado: >-
      Si los atributos ya están en las mismas unidades, la SVD de la matriz da las mismas direcciones que PCA, aunque no
      se la centre.
    veredicto: falso
    respuesta: Falso. Sin centrar, la primera dirección apunta hacia la media en vez de seguir la varianza.
    rubrica:
      ideas:
        - idea: Sin centrar, la primera dirección apunta a la media de los datos
          frases:
            - apunta/capta/sigue la media
            - hacia la media
            - media domina/influye
            - desde el origen
            - al origen
            - varianza alrededor/respecto de la media
            - apunta al centro
            - restar la media
      errores:
        - error: confundiste centrar con estandarizar
          frases: [falta dividir por el desvío, hay que estandarizar siempre, svd no sirve]
          explicacion: >-
            Con las mismas unidades se puede omitir la división por el desvío; restar la media hace falta igual.
      tambien_vale:
        - si no apunta a la media
        - sin centrar
        - primera dirección
        - no sigue la varianza
        - hay que centrar
        - nube
        - estandarizar es opcional
        - covarianza
        - distancia al origen
        - restar la media antes
    pista: Imaginá una nube chiquita ubicada en (100; 100).
    explicacion: >-
      La SVD busca la recta por el origen que mejor aproxima las filas. Si la nube está lejos del origen, esa recta va
      hacia ella, tenga la forma que tenga. Centrar es parte de PCA; estandarizar es una decisión que depende de las
      unidades.

  - id: pca-scores-de-a-dos
    tipo: vf
    conceptos: [loadings-y-scores]
    maqueta: componentes
    enunciado: >-
      En los datos con que se ajustó PCA, los scores de PC1 y de PC2 pueden quedar muy correlacionados si los atributos
      originales lo estaban.
    veredicto: falso
    respuesta: >-
      Falso. Las componentes son autovectores ortogonales de la covarianza, así que sus scores tienen correlación cero.
    rubrica:
      ideas:
        - idea: "Las componentes son ortogonales y diagonalizan la covarianza: sus scores no se correlacionan"
          frases:
            - ortogonales
            - correlación/covarianza cero
            - diagonaliza/diagonal covarianza
            - pca decorrelaciona
            - no correlacionadas por construcción/definición
            - pca elimina la correlación
            - incorrelacionadas/incorreladas
      errores:
        - error: creíste que la correlación pasa a las componentes
          frases:
            - correlación negativa
            - heredan/conservan la correlación
            - pca descarta los atributos correlacionados
            - misma varianza
            - originales son ortogonales
          explicacion: >-
            Lo que los atributos comparten queda dentro de una componente; entre componentes la covarianza es cero.
      tambien_vale:
        - autovectores de la covarianza
        - scores
        - por construcción
        - componentes
        - 90 grados
        - no están correlacionados
        - salen decorrelacionadas
    pista: Girá una nube alargada hasta que su eje largo quede horizontal. ¿Sigue inclinada?
    explicacion: >-
      PCA gira los ejes hasta que la matriz de covarianza queda diagonal, con los autovalores en la diagonal. Eso no
      pasa con cualquier par de ejes perpendiculares: los originales también lo son. Por eso PCA sirve contra la
      colinealidad. Correlación cero no es independencia: entre los scores puede quedar una relación no lineal.

  - id: pca-otro-plano
    tipo: vf
    conceptos: [reconstruccion]
    maqueta: componentes
    enunciado: >-
      Proyectar los datos centrados sobre un plano elegido a mano puede dar menos error cuadrático de reconstrucción que
      proyectarlos sobre el plano PC1–PC2.
    veredicto: falso
    respuesta: Falso. Ese plano conserva la máxima varianza, y el error de reconstrucción es la varianza que se pierde.
    rubrica:
      ideas:
        - idea: El plano de máxima varianza es la mejor aproximación de rango 2
          frases:
            - conserva/captura/retiene la máxima varianza
            - pca maximiza la varianza
            - plano/direcciones de máxima varianza
            - mejor aproximación de rango
            - pca minimiza el error
            - pierde/descarta la menor varianza
            - eckart young
      errores:
        - error: creíste que el error de PCA no depende de lo que se descarta
          frases: [error es siempre cero, todos los planos dan el mismo error, pca minimiza la varianza conservada]
          explicacion: El error es la varianza que queda fuera del plano, y PCA elige el que deja menos.
      tambien_vale:
        - error de reconstrucción es la varianza perdida/descartada
        - minimiza el error cuadrático de reconstrucción
        - rango 2/m
        - por construcción/definición
        - ningún plano es mejor
    pista: Usá Pitágoras con un punto, su proyección y lo que le falta para llegar.
    explicacion: >-
      La varianza total se reparte entre lo que queda en el plano y lo que se pierde, así que maximizar una parte es
      minimizar la otra. Por eso M componentes dan la mejor aproximación de rango M. Otro plano sí puede servir más para
      predecir, que es un objetivo distinto.
