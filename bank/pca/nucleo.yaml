tema: pca
preguntas:
  - id: pca-seleccion
    tipo: vf
    conceptos: [extraccion]
    maqueta: pca
    enunciado: PCA es un método para seleccionar atributos.
    veredicto: falso
    respuesta: >-
      Falso. Es extracción: construye variables nuevas combinando las originales, no conserva un subconjunto de ellas.
    rubrica:
      ideas:
        - idea: Construye variables nuevas combinando las originales (extracción)
          frases:
            - extracción
            - construye atributos/componentes/ejes nuevos
            - atributos/ejes nuevos
            - combina los atributos/originales
            - combinaciones lineales
            - componentes son combinaciones
            - combina todas
            - proyecta en direcciones/ejes/componentes nuevas
            - rota los ejes/espacio
            - construye otros atributos
            - suma ponderada de atributos
            - transforma los atributos en otros/componentes/nuevos
            - fabrica algo que junta/combina ambas/todas
      errores:
        - error: creíste que PCA elige columnas
          frases:
            - elige/conserva los atributos de más varianza
            - descarta los atributos de menos varianza
            - elige/descarta atributos correlacionados
            - conserva los originales
            - extrae un subconjunto
            - extrae los atributos originales
          explicacion: Cada componente mezcla todos los atributos; no queda ninguno de los originales.
        - error: confundiste PCA con otro método
          frases:
            - pca es clustering
            - pca clasifica
            - pca es supervisado
            - usa/mira la etiqueta
            - combinaciones no_lineales
            - elige filas
            - correlación con la etiqueta
            - componentes correlacionadas
            - igual que rfe/lasso
          explicacion: "PCA no usa la etiqueta ni agrupa: busca direcciones de máxima varianza."
      tambien_vale:
        - baja la dimensión
        - no elige/descarta atributos/columnas/originales
        - máxima varianza
        - no supervisado
        - no mira la etiqueta
        - componentes
        - ortogonales
        - todos los atributos/originales
        - selección conserva/elige originales/subconjunto
        - no es selección
        - direcciones
        - componentes no correlacionadas
        - arma otras nuevas
        - no se queda con algunas columnas
        - no un subconjunto
        - nuevos no correlacionados
        - bajar la dimensión no es lo mismo
        - rota las coordenadas
        - sin usar la etiqueta
        - extracción de atributos
        - proyecta sobre combinaciones lineales
        - variables nuevas de las originales
        - rota el sistema de coordenadas
    pista: Después de PCA, ¿podés dejar de medir alguna de las columnas originales?
    explicacion: >-
      Seleccionar es quedarse con algunas columnas tal como son. Cada componente de PCA es una combinación lineal de
      todas, así que hay que seguir midiéndolas y se pierde su significado directo. Las dos reducen la dimensión, por
      caminos distintos.

  - id: pca-empeora
    tipo: abierta
    conceptos: [pca-ignora-la-etiqueta]
    maqueta: pca
    enunciado: >-
      Tras quedarte con las primeras componentes principales, el clasificador rinde peor. ¿Con qué criterio elige PCA y
      cómo explica eso la caída?
    respuesta: >-
      PCA ordena las direcciones por varianza, sin mirar la etiqueta. Lo que servía para predecir podía estar en las
      componentes descartadas.
    rubrica:
      ideas:
        - idea: PCA ordena por varianza sin mirar la etiqueta
          frases:
            - varianza y no mira/usa/sabe/importa la etiqueta/clase
            - varianza y no supervisado
            - varianza y no por la etiqueta/clase
            - elige/ordena/maximiza/mira/busca/prioriza varianza y no predice/separa/clasifica
            - se estira/varía/cambia más y no mira/usa/sabe la etiqueta/clase
            - varianza y sin idea/saber predecir
            - solo mira/busca/importa/usa/maximiza la varianza
            - elige/ordena por varianza
            - conserva las direcciones de mayor varianza y no mira/usa la etiqueta/clase
            - conserva/elige la mayor varianza
        - idea: Lo que servía para predecir podía estar en las componentes descartadas
          frases:
            - información/útil/importante en las descartadas/últimas
            - separa/predice/clasifica en las descartadas/últimas
            - descartaste la información/útil/importante
            - descartaste la dirección/componente que separa/predice/clasifica
            - información/útil/separa/predice en poca varianza
            - perdió la información/dirección útil/importante/separa/predice
            - dirección/componente de poca varianza y separa/predice/importante/útil
            - información/separa/predice quedó afuera
            - información de la etiqueta en las componentes descartadas
            - componente chica que descartaste y predice/importante/útil
            - información/señal y componentes descartadas
      errores:
        - error: creíste que PCA mira la etiqueta
          frases:
            - elige/ordena por correlación con la etiqueta
            - pca es supervisado
            - pca mira/usa la etiqueta
            - no mira la varianza
            - igual que lda
            - varianza entre clases
          explicacion: "PCA es no supervisado: solo ve la varianza de los atributos."
        - error: invertiste el orden de las componentes
          frases:
            - primeras tienen menor varianza
            - elige/conserva/ordena menor varianza
            - descarta las componentes de mayor varianza
          explicacion: Las primeras componentes son las de mayor varianza.
        - error: creíste que mucha varianza garantiza predecir bien
          frases:
            - garantiza
            - sobreajuste
            - poca varianza ... poco útiles/informativas
          explicacion: Una dirección con muy poca varianza puede ser la única que separa las clases.
      tambien_vale:
        - máxima varianza
        - varianza no es/significa predecir/información/importante/útil
        - poca varianza
        - componentes descartadas
        - no supervisado
        - no mira la etiqueta
        - separa las clases
        - poder predictivo
        - últimas componentes
        - primeras componentes
        - no la relación con la etiqueta
        - más varianza no significa más poder predictivo
        - nube
        - direcciones de máxima varianza
        - varianza retenida
    pista: ¿En qué paso de PCA aparece y?
    explicacion: >-
      PCA conserva las direcciones en que los datos más varían, y eso no tiene por qué coincidir con lo que separa las
      clases. Si la señal vive en una dirección de poca varianza, se va con las descartadas. Por eso la cantidad de
      componentes se valida junto con el clasificador.

  - id: pca-unidades
    tipo: abierta
    conceptos: [pca-y-unidades]
    maqueta: pca
    enunciado: >-
      Aplicás PCA a un ingreso en pesos y una altura en metros, tal como vienen. ¿Qué sale mal y cómo lo evitás?
    respuesta: >-
      El ingreso, por tener una escala mucho mayor, domina la varianza y la primera componente. Se evita estandarizando
      antes.
    rubrica:
      ideas:
        - idea: La variable de mayor escala domina la varianza y la primera componente
          frases:
            - ingreso/pesos/plata/sueldo domina/manda/gana
            - mayor escala domina/manda/gana
            - números/valores grandes domina/manda/gana
            - componente es el ingreso/plata/sueldo
            - ingreso/plata/sueldo pesa más
            - ingreso/plata/sueldo tiene más/toda varianza
            - altura se ignora/pierde/desaparece
            - mayor varianza/escala y domina
            - componente apunta/sigue/alinea ingreso
            - solo ve/mira el ingreso/plata
            - componente y números grandes
            - números/escala grandes se queda con la componente
            - ingreso ... tapa ... altura
            - pca solo ve el ingreso/sueldo
            - ingreso concentra la varianza
            - altura no pesa/cuenta/influye/aporta
        - idea: Estandarizar antes
          frases:
            - estandarizar
            - dividir por el desvío
            - matriz de correlación
            - varianza/desvío 1
            - llevar/poner a unidades/escalas comparables/parecidas/iguales
            - sacar las unidades
            - z x mu/media sigma/desvío
            - usar la matriz de correlación
      errores:
        - error: invertiste qué variable domina
          frases:
            - menor escala domina
            - ingreso no pesa/cuenta/influye
            - altura ... domina/manda/gana
            - domina ... altura y no ingreso
            - componente es casi la altura
            - altura tiene más varianza
          explicacion: Domina la de números más grandes, que acá es el ingreso.
        - error: creíste que alcanza con centrar
          frases:
            - alcanza/solo centrar
            - alcanza/solo restar la media
            - estandarizar después
            - no hace falta estandarizar
            - descartar el ingreso/altura
            - one hot
            - pca busca menor varianza
            - media 1 y desvío 0
            - altura a kilómetros
          explicacion: Centrar no cambia las varianzas; hay que dividir además por el desvío.
      tambien_vale:
        - escalas/unidades distintas
        - números/valores grandes
        - primera componente
        - antes
        - media 0
        - pca busca/maximiza/mira varianza
        - centrar
        - restar la media
        - más varianza
        - pca sensible a la escala
        - por las unidades
        - escala mayor
        - ambas/dos variables
        - no la de covarianza
        - no porque sea más importante
        - centrar no alcanza
        - ambas
        - primer eje
        - diferencia de escalas
        - estandarizar primero
        - estandarizar las variables antes de pca
        - determina la primera componente
        - por la scale
    pista: Compará la varianza de una columna que va en cientos de miles con la de una que va de 1,5 a 2.
    explicacion: >-
      PCA busca varianza, y la varianza depende de las unidades: en pesos es enorme y en metros, diminuta. La primera
      componente resulta ser el ingreso, sin que eso diga nada de los datos. Al estandarizar, todas las columnas parten
      con varianza 1.
