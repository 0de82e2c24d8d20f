tema: bagging
preguntas:
  - id: bagging-cien-logisticas
    tipo: vf
    conceptos: [modelo-base]
    maqueta: varianza
    enunciado: >-
      Con miles de filas y pocos atributos, un bagging de regresiones logísticas rinde casi lo mismo que una sola,
      porque el bagging no ayuda por igual a cualquier modelo base.
    veredicto: verdadero
    respuesta: "Verdadero. La logística es estable: tiene poca varianza, que es lo único que el promedio reduce."
    rubrica:
      ideas:
        - idea: "La logística ya es estable: casi no hay varianza que quitar"
          frases:
            - logística es estable
            - estable y salen iguales/parecidas
            - poca varianza y logística
            - logística poca varianza
            - modelos/regresiones salen parecidos/iguales
            - cambia poco con la muestra
            - solo sirve con inestables
            - solo sirve con varianza alta
            - no hay varianza que bajar
            - bagging sirve con varianza alta y logística no
            - salen todas iguales/parecidas
      errores:
        - error: confundiste sesgo con varianza
          frases: [bagging baja el sesgo, logística tiene varianza alta, logística es inestable, árboles son estables]
          explicacion: El bagging quita varianza, y a la logística casi no le sobra.
        - error: creíste que el bagging es solo para árboles
          frases: [solo se puede con árboles]
          explicacion: Se puede aplicar a cualquier modelo; rinde con los inestables.
      tambien_vale:
        - bagging/promedio baja la varianza
        - no baja el sesgo
        - sesgo alto
        - árboles son inestables
        - muestras bootstrap
        - muy correlacionados
        - promediar
        - promediarlas no cambia nada
    pista: ¿Cuánto cambian los coeficientes de una muestra bootstrap a otra?
    explicacion: >-
      Las cien fronteras salen casi superpuestas, y promediar copias no cambia nada. El bagging rinde con modelos que se
      mueven mucho con la muestra, como un árbol sin podar.

  - id: bagging-infinitos-arboles
    tipo: vf
    conceptos: [varianza-del-promedio]
    maqueta: varianza
    enunciado: >-
      La varianza de un bosque no tiene piso: con 1000 árboles, 10 000 o los que hagan falta, se acerca a cero tanto
      como se quiera.
    veredicto: falso
    respuesta: Falso. Los árboles están correlacionados, así que queda un piso de ρσ².
    rubrica:
      ideas:
        - idea: La correlación entre árboles deja un piso
          frases:
            - árboles correlacionados
            - piso ρσ2
            - ρσ2
            - no son independientes
            - piso/límite por la correlación
            - rho sigma/sigma2
            - parte compartida/común no se cancela
            - queda el término de correlación
            - árboles se parecen
            - piso rho sigma 2
            - comparten parte del error
      errores:
        - error: atribuiste el piso a otra cosa
          frases: [más árboles sobreajustan, varianza vuelve a subir, piso es el sesgo]
          explicacion: "La varianza no rebota: baja hasta ρσ², la parte que los árboles comparten."
        - error: creíste que B baja la correlación
          frases: [correlación baja a cero, varianza es cero]
          explicacion: "ρ no depende de B: más árboles solo achican el término (1 − ρ)σ²/B."
      tambien_vale:
        - queda un piso
        - solo se divide una parte
        - hay que bajar la correlación
        - bajar mtry
        - mismos datos
        - varianza baja
        - solo si fueran independientes
        - esa parte no se va promediando
    pista: ¿Qué supone sobre los árboles la fórmula σ²/B?
    explicacion: >-
      La varianza es ρσ² + (1 − ρ)σ²/B, y B solo achica el segundo término. Con σ² = 4 y ρ = 0,2, cien árboles dan 0,832
      e infinitos, 0,8. Para seguir bajando hay que reducir ρ.

  - id: bagging-todos-los-atributos
    tipo: vf
    conceptos: [random-forest]
    maqueta: varianza
    enunciado: >-
      Un random forest con mtry igual a la cantidad total de atributos no se distingue de un bagging de árboles.
    veredicto: verdadero
    respuesta: >-
      Verdadero. En cada corte compiten todos los atributos, así que no hay sorteo y el único azar es el bootstrap.
    rubrica:
      ideas:
        - idea: Desaparece el sorteo de atributos, que era la única diferencia
          frases:
            - compiten todos los atributos
            - corte usa/mira todos los atributos
            - no hay sorteo
            - no sortea atributos
            - solo queda el bootstrap
            - único azar es el bootstrap
            - única diferencia es el sorteo
            - diferencia es subconjunto de atributos
            - árbol usa/mira todos los atributos
            - random_forest es bagging con sorteo de atributos
      errores:
        - error: creíste que los árboles salen idénticos
          frases: [árboles idénticos, no hay bootstrap, mtry es la cantidad de árboles/filas, no hay sorteo de filas]
          explicacion: El bootstrap sigue ahí, y con él los árboles siguen siendo distintos.
      tambien_vale:
        - en cada corte
        - árboles más correlacionados
        - random_forest es bagging con sorteo
        - mtry p
        - bootstrap
        - no decorrelaciona
    pista: ¿Qué le agrega un bosque al bagging?
    explicacion: >-
      Un bosque es un bagging que además sortea mtry candidatos en cada corte. Sortear p entre p es quedarse con todos.
      Por eso, al ajustar mtry por validación, el bagging queda incluido como una opción más.

  - id: bagging-cuando-se-sortea
    tipo: vf
    conceptos: [random-forest]
    enunciado: >-
      En un random forest con mtry = 4, cada árbol solo puede usar los atributos que le tocaron en un sorteo hecho antes
      de empezar a crecer.
    veredicto: falso
    respuesta: Falso. El sorteo se repite en cada corte, así que un árbol puede terminar usando todos los atributos.
    rubrica:
      ideas:
        - idea: Los atributos se sortean de nuevo en cada corte
          frases:
            - sorteo en cada corte/nodo
            - sortea por corte/nodo
            - corte/nodo tiene otros atributos
            - corte/nodo elige un subconjunto nuevo/distinto
            - es por corte/nodo y no por árbol
            - cambian en cada corte/nodo
            - mtry en cada corte/nodo
      errores:
        - error: ubicaste mal el sorteo
          frases:
            - sorteo una vez para todo el bosque
            - solo se sortean filas
            - corte compiten todos los atributos
            - corte/nodo sortean las filas/umbrales
          explicacion: Las filas se sortean una vez por árbol, y los atributos, en cada corte.
      tambien_vale:
        - árbol puede usar todos los atributos
        - bootstrap es por árbol
        - decorrelaciona
        - no por árbol
        - se repite
        - mtry atributos
        - se vuelven a elegir
    pista: Hay dos sorteos en un bosque. ¿Cada cuánto ocurre cada uno?
    explicacion: >-
      Un atributo que quedó afuera en la raíz puede entrar en el nodo siguiente. Así el más fuerte no encabeza todos los
      árboles, pero ninguno queda privado de él por completo.

  - id: bagging-mil-de-mil
    tipo: vf
    conceptos: [bootstrap]
    maqueta: bootstrap
    enunciado: Una muestra bootstrap de 1000 filas, tomada de una tabla de 1000, casi siempre deja afuera a más de 300.
    veredicto: verdadero
    consigna: Justificá con la fracción que suele quedar afuera.
    respuesta: "Verdadero. Se extrae con reposición: unas filas se repiten y cerca del 37 % no sale nunca."
    rubrica:
      ideas:
        - idea: Cerca del 37 % de las filas no sale nunca
          frases:
            - 37/36.8/368/0.368/0.37 afuera
            - 37/36.8/0.368 no sale
            - 63/63.2/632 distintas/entran
            - probabilidad de no salir 0.368/0.37/36.8/37
            - un tercio afuera
            - un tercio no sale
            - 36.8/368/0.368
            - 37 y reposición/repiten/oob
            - tiende a 1 e
      errores:
        - error: confundiste cómo se arma la muestra
          frases:
            - sin reposición
            - 63/63.2 queda afuera
            - se reservan para prueba
            - mitad queda afuera
            - entra 36.8/37
            - 36.8/37 se repite
          explicacion: >-
            Se hacen n extracciones con reposición: entra cerca del 63 % de las filas y nadie aparta el resto a
            propósito.
      tambien_vale:
        - oob
        - otras no salen
        - al azar
        - algunas quedan afuera
        - se extrae
        - con reposición
        - filas se repiten
        - salen repetidas/duplicadas
    pista: ¿Qué probabilidad tiene una fila de no salir en una extracción? ¿Y en mil?
    explicacion: >-
      Una fila se salva de cada extracción con probabilidad 1 − 1/n, y de las n con (1 − 1/n)ⁿ ≈ 0,368. Quedan afuera
      unas 368, que son las out-of-bag de ese árbol.

  - id: bagging-votantes-oob
    tipo: vf
    conceptos: [out-of-bag]
    maqueta: bootstrap
    enunciado: En un bosque de 500 árboles, la predicción out-of-bag de una fila se suele calcular con el voto de todos.
    veredicto: falso
    respuesta: Falso. Solo votan los árboles que no vieron esa fila al entrenar.
    rubrica:
      ideas:
        - idea: Solo votan los árboles que no tuvieron esa fila
          frases:
            - árboles que no vieron
            - árboles que no la usaron
            - árboles que no entrenaron
            - árboles que no la incluyeron/contienen
            - árboles donde quedó afuera
            - árboles que la dejaron afuera
            - árboles no la tenían en su muestra/bootstrap
            - los que no la vieron
            - no tuvieron esa fila en su muestra
      errores:
        - error: invertiste qué árboles votan
          frases: [árboles que la vieron, árboles que entrenaron con ella, vota un árbol cualquiera, árboles al azar]
          explicacion: Un árbol que entrenó con la fila la recuerda, y su voto daría un error optimista.
        - error: invertiste la fracción que queda afuera
          frases: [no la vieron y 63/63.2]
          explicacion: Cerca del 63 % de los árboles vio la fila; vota el 37 % restante.
      tambien_vale: [un tercio de los árboles, 37, sería optimista, habría fuga, solo votan, al entrenar, bootstrap]
    pista: ¿Para qué árboles es esa fila un dato nuevo?
    explicacion: >-
      Cerca del 63 % de los árboles entrenó con la fila y, si son completos, la acierta de memoria. Con ellos adentro
      estarías midiendo error de entrenamiento; el 37 % restante da una evaluación honesta.

  - id: bagging-sin-apartar-datos
    tipo: vf
    conceptos: [out-of-bag]
    maqueta: bootstrap
    enunciado: >-
      Con muchos árboles y filas independientes, el error out-of-bag puede reemplazar a la validación cruzada para
      elegir mtry.
    veredicto: verdadero
    respuesta: Verdadero. Cada fila se predice con árboles que no la vieron, así que estima el error en datos nuevos.
    rubrica:
      ideas:
        - idea: Cada fila se evalúa con árboles que no la vieron
          frases:
            - árboles que no vieron
            - árboles que no la usaron
            - árboles que no entrenaron
            - datos no vistos por el árbol
            - mide con datos no vistos y bootstrap/árbol/gratis
            - filas que quedaron afuera del bootstrap
            - datos no usados para entrenar
            - estima el error en datos nuevos
            - estima el error de generalización
      errores:
        - error: confundiste OOB con error de entrenamiento o de prueba
          frases:
            - oob es el error de entrenamiento
            - usa el conjunto de prueba
            - votan todos los árboles
            - datos de prueba
          explicacion: >-
            El OOB sale de las filas de entrenamiento, pero cada una se evalúa solo con los árboles que no la tuvieron.
      tambien_vale:
        - sin costo extra
        - gratis
        - no hace falta reentrenar
        - funciona como validación
        - un tercio
        - cada fila se predice
    pista: ¿Qué tienen en común una fila out-of-bag y una del fold de validación?
    explicacion: >-
      El bootstrap ya deja armada una validación para cada árbol, sin ajustes extra. Con pocos árboles cada fila recibe
      pocos votos y la estimación sale pesimista. Si elegís con el OOB, el error final se informa con la prueba.

  - id: bagging-peores-por-separado
    tipo: vf
    conceptos: [mtry]
    maqueta: varianza
    enunciado: Al bajar mtry, el bosque puede mejorar aunque cada uno de sus árboles, por separado, prediga peor.
    veredicto: verdadero
    respuesta: Verdadero. Los árboles quedan menos correlacionados, y el promedio cancela mejor sus errores.
    rubrica:
      ideas:
        - idea: Los árboles se parecen menos y el promedio quita más varianza
          frases:
            - menos correlacionados
            - decorrelaciona
            - árboles más distintos
            - baja ρ
            - más independientes
            - errores distintos
            - menos parecidos
            - más diversidad
            - baja el piso
      errores:
        - error: invertiste el efecto de mtry
          frases: [más correlacionados, baja el sesgo, árbol corrige al anterior]
          explicacion: Con menos candidatos por corte los árboles se diferencian; el sesgo, si cambia, sube.
        - error: confundiste qué correlación baja
          frases: [correlación entre atributos, correlación con la etiqueta]
          explicacion: >-
            Los atributos son los mismos; lo que baja es la correlación entre las predicciones de los árboles.
      tambien_vale:
        - baja la varianza
        - promedio cancela errores
        - sube el sesgo
        - bajar mtry
        - menos atributos por corte
        - cada árbol peor
    pista: En ρσ² + (1 − ρ)σ²/B, ¿qué queda cuando B es grande?
    explicacion: >-
      Al promedio le importa cuánto erra cada árbol y también si erran en los mismos casos. Con σ² = 4 y ρ = 0,5 el piso
      es 2; con árboles peores, σ² = 5, pero ρ = 0,2, baja a 1.

  - id: bagging-mtry-uno
    tipo: vf
    conceptos: [mtry]
    maqueta: varianza
    enunciado: >-
      En un random forest siempre conviene mtry = 1, porque es el valor que deja menos correlacionados a los árboles.
    veredicto: falso
    respuesta: >-
      Falso. Con tan pocos candidatos cada árbol empeora y sube el sesgo. Es un compromiso que se elige por validación.
    rubrica:
      ideas:
        - idea: Un mtry muy chico empeora cada árbol
          frases:
            - sube el sesgo
            - árbol empeora
            - árboles débiles
            - cortes malos
            - corta con atributos irrelevantes/inútiles/ruido
            - subajusta
            - cortes al azar
            - compromiso/tradeoff entre correlación y sesgo
            - árboles muy sesgados
            - árboles sesgados
      errores:
        - error: invertiste el efecto de mtry
          frases:
            - árboles más correlacionados
            - siempre conviene todos los atributos
            - baja el sesgo
            - subir mtry sube el sesgo
            - sube la correlación
          explicacion: Un mtry chico sí baja la correlación; el precio es la calidad de cada árbol.
      tambien_vale:
        - se elige por validación/oob
        - es un compromiso
        - baja la correlación
        - pocos candidatos
        - hiperparámetro
        - depende del problema
        - mtry muy chico
        - mtry 1
    pista: Imaginá 100 atributos, de los que solo 3 sirven.
    explicacion: >-
      Con mtry = 1 el atributo de cada corte sale por sorteo, sirva o no. Si hay muchos irrelevantes, lo que se pierde
      en cada árbol supera lo que se gana en diversidad. El mejor valor se busca con validación u OOB.

  - id: bagging-quinientos-stumps
    tipo: vf
    conceptos: [modelo-base, bagging-y-varianza]
    maqueta: varianza
    enunciado: Si un stump subajusta mucho un problema, un bagging de 500 stumps también suele subajustarlo.
    veredicto: verdadero
    respuesta: Verdadero. El stump falla por demasiado simple, y promediar no corrige el sesgo.
    rubrica:
      ideas:
        - idea: Promediar no quita el sesgo
          frases:
            - no baja/corrige/ataca el sesgo
            - sesgo queda igual
            - solo baja la varianza
            - mismo sesgo
            - baja la varianza y no el sesgo
            - todos cometen el mismo error
            - sesgo sigue alto
      errores:
        - error: confundiste sesgo con varianza
          frases: [bagging/promediar baja el sesgo, stump tiene varianza alta, no baja la varianza]
          explicacion: El stump falla por simple, y todos los stumps comparten esa falla.
        - error: creíste que faltan miembros
          frases: [hacen falta más stumps/árboles]
          explicacion: "Sumar miembros solo baja la varianza: el sesgo no depende de cuántos sean."
      tambien_vale:
        - baja la varianza
        - stump tiene sesgo alto
        - boosting baja el sesgo
        - convienen árboles profundos
        - stump es simple
        - problema del stump
        - promediar
    pista: ¿Los 500 se equivocan en lugares distintos o en los mismos?
    explicacion: >-
      Todos los stumps resuelven el mismo problema y eligen cortes parecidos, así que su promedio sigue siendo muy
      simple. Por eso el bagging usa árboles completos, y los stumps se dejan para boosting.

  - id: bagging-impureza-imparcial
    tipo: vf
    conceptos: [importancia-por-impureza]
    enunciado: >-
      La importancia por impureza no favorece a ningún tipo de atributo: uno continuo y uno binario, ambos de puro
      ruido, suelen recibir la misma.
    veredicto: falso
    respuesta: >-
      Falso. Favorece a los atributos con muchos valores distintos, que ofrecen más cortes para ajustar el ruido.
    rubrica:
      ideas:
        - idea: Premia a los atributos con muchos valores distintos
          frases:
            - muchos valores
            - alta cardinalidad
            - más cortes/umbrales
            - favorece/premia/infla al continuo
            - continuo recibe más
            - más oportunidades/chances de cortar
            - sesgada hacia continuos
            - muchas categorías
            - continuo sale más importante
      errores:
        - error: invertiste a quién favorece
          frases:
            - favorece/premia al binario
            - favorece pocos valores
            - favorece mayor escala
            - binario tiene más cortes/valores/umbrales
            - castiga/perjudica muchos valores
          explicacion: Lo que cuenta es cuántos umbrales ofrece el atributo, no sus unidades.
      tambien_vale:
        - ajustar el ruido
        - por azar
        - permutación lo corrige
        - binario tiene un solo corte
        - se calcula en entrenamiento
        - valores distintos
        - favorece atributos
    pista: ¿Cuántos umbrales puede probar el árbol con cada uno?
    explicacion: >-
      Entre cientos de umbrales alguno baja la impureza por casualidad, y como se mide en entrenamiento eso cuenta como
      mérito. La importancia por permutación en datos no vistos deja a los dos cerca de cero.

  - id: bagging-permutar-sin-efecto
    tipo: vf
    conceptos: [importancia-por-permutacion]
    enunciado: Un atributo muy predictivo puede tener una importancia por permutación baja en un bosque que anda bien.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Si hay otros atributos correlacionados con él, el bosque saca de ellos la misma información y el
      crédito se reparte.
    rubrica:
      ideas:
        - idea: Otros atributos correlacionados lo reemplazan
          frases:
            - atributos correlacionados
            - otro correlacionado
            - redundante/redundancia
            - otro/otra aporta la misma información
            - atributo con la misma información
            - crédito/importancia se reparte
            - otro lo reemplaza/suple/cubre
            - copia/duplicado
            - colinealidad/multicolinealidad/colineal
      errores:
        - error: confundiste las dos importancias
          frases: [permutación favorece muchos valores, por su escala, tiene pocos valores]
          explicacion: El sesgo por cantidad de valores es de la importancia por impureza.
      tambien_vale:
        - misma información
        - error casi no sube
        - al permutarlo
        - bosque usa el otro
        - permutar juntos
        - no significa que sea inútil
    pista: Pensá en una tabla con la misma medición tomada por varios sensores.
    explicacion: >-
      La permutación mide cuánto depende el modelo de esa columna teniendo todas las demás. Con varias casi iguales
      ninguna es imprescindible, y sacarlas a todas por «poco importantes» sería un error. Conviene permutarlas en
      grupo.
