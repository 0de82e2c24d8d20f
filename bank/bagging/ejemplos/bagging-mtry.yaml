respuesta:
- correctas:
  - atributos candidatos por corte; decorrelaciona los arboles
  - Cuántas variables por split. Menos correlación.
  - features sorteadas en cada nodo, arboles mas distintos
  - Columnas que compiten por corte; baja ρ.
  - nro de predictores por division, mas diversidad
  - Atributos por nodo; baja la varianza del promedio.
  - max_features de cada split, arboles menos parecidos
  - Regula cuántos atributos sorteados compiten en cada corte; al achicarlo los árboles se correlacionan menos y baja la varianza.
  - es la cantidad de features q se miran en cada split, si lo bajas los arboles salen mas diferentes entre si
  - El número de variables elegidas al azar en cada nodo. Con menos, el ensamble es más diverso y el promedio rinde más.
  - cuantas columnas puede probar en cada corte, achicandolo no usan todos la misma y se parecen menos
  - No cuenta árboles sino predictores candidatos por división; reducirlo disminuye la correlación entre árboles.
  - el tamaño del subconjunto random de atributos de cada nodo, ganas arboles mas independientes
  - Fija cuántas características se consideran en cada partición, y un valor menor baja el piso ρσ².
  - cuantos atributos entran al sorteo de cada corte, mas chico = menos rho = menos varianza
  - Se gana decorrelación entre los árboles, porque mtry limita las variables disponibles en cada corte.
  - controla entre cuantas variables elige cada nodo, con pocas hay mas variedad y los errores se cancelan mejor
  - Cantidad de atributos evaluados por división. Al reducirlo, el bosque tiene menos varianza porque sus árboles difieren más.
  - las features q se ofrecen en cada pregunta, bajarlo descorrelaciona aunque cada arbol sea algo peor
  - mtry es la cantidad de atributos que se sortean como candidatos en cada corte. Si se lo achica, un atributo dominante no encabeza todos los árboles, quedan menos correlacionados y el promedio reduce más la varianza.
  - creo que es cuantas variables al azar le dejas ver al arbol cada vez que va a cortar, y si pones pocas los obligas a ser distintos, entonces votar sirve mas
  - Determina el número de predictores entre los que se busca la mejor división de cada nodo. Un valor bajo aumenta la diversidad del bosque; además sube algo el sesgo de cada árbol, por lo que se ajusta por validación.
  - en cada split no compiten todas las features sino mtry elegidas random, y al achicarlo dejan de cortar siempre por lo mismo, baja la correlacion y el ensamble generaliza mejor
  - Es el hiperparámetro que indica cuántas columnas se muestrean en cada bifurcación. Disminuirlo hace que los árboles cometan errores menos parecidos, con lo que cae la varianza del conjunto.
  - regula los atributos que se prueban por corte, tipo raiz de p, y lo que ganas al bajarlo es que los arboles no sean casi copias y el promedio quede mas estable
  - features por split, baja la correlacion
  parciales:
  - texto: cuantos atributos compiten en cada corte
    ideas: [1]
  - texto: Regula el número de variables sorteadas como candidatas en cada nodo del árbol.
    ideas: [1]
  - texto: es la cantidad de features por split, achicarlo hace q entrene mas rapido
    ideas: [1]
  - texto: Es el tamaño del subconjunto aleatorio de predictores entre los que se busca el mejor corte; si es igual al total, el bosque es un bagging.
    ideas: [1]
  - texto: arboles menos correlacionados
    ideas: [2]
  - texto: Al achicarlo los árboles se parecen menos y baja la varianza del promedio.
    ideas: [2]
  - texto: ganas diversidad entre los arboles, baja rho
    ideas: [2]
  - texto: Con un valor más chico los errores de los árboles coinciden menos y se cancelan mejor.
    ideas: [2]
  incorrectas:
  - texto: cantidad de arboles; decorrelaciona
    error: confundiste mtry con otro hiperparámetro
  - texto: Regula la profundidad máxima de cada árbol; al achicarlo los árboles se correlacionan menos y baja la varianza.
    error: confundiste mtry con otro hiperparámetro
  - texto: mtry indica cuántas filas se sortean para la muestra bootstrap de cada árbol. Al achicarlo cada uno ve menos datos, salen más distintos entre sí y el promedio tiene menos varianza.
    error: confundiste mtry con otro hiperparámetro
  - texto: atributos sorteados una vez por arbol, menos correlacion
    error: creíste que los atributos se sortean una vez por árbol
  - texto: Es la cantidad de variables que se le asignan a cada árbol antes de empezar a crecer, y que son las únicas que puede usar; con menos, los árboles resultan más diversos.
    error: creíste que los atributos se sortean una vez por árbol
  - texto: Cuántas variables por split. Más correlación.
    error: invertiste el efecto de mtry
  - texto: es la cantidad de features q se miran en cada split, si lo bajas los arboles salen mas parecidos entre si
    error: invertiste el efecto de mtry
  - texto: Atributos por nodo; al achicarlo baja el sesgo de cada árbol.
    error: invertiste el efecto de mtry
  - Regula cuántos atributos compiten en cada corte; al achicarlo baja la correlación entre los atributos.
  - cuantos atributos entran al sorteo de cada corte, mas chico = menos rho = mas varianza del promedio
  - Son los atributos candidatos por corte; achicarlo decorrelaciona y siempre mejora el bosque, sin ningún costo.
  - creo que es cuantas de las variables mas importantes se conservan, y al achicarlo se eliminan las que son ruido y ademas los arboles quedan menos correlacionados
  - los intentos que hace el arbol para encontrar un umbral
  - Features por split; baja la correlación y cada árbol predice mejor.
  - mtry se elige con validacion o con el error oob
  - Cada árbol del bosque se entrena con una muestra bootstrap y después se vota.
  - Agregar árboles baja la varianza hasta un piso.
  - regula el bosque y al achicarlo se gana rendimiento
  - mtry, hiperparametro, azar, corte
  - texto: controla cuantas muestras tiene que haber como minimo en cada hoja, con pocas hay mas variedad y los errores se cancelan mejor
    error: confundiste mtry con otro hiperparámetro
  - texto: El número de variables elegidas al azar en cada nodo. Con menos, el ensamble es menos diverso y el promedio rinde más.
    error: invertiste el efecto de mtry
  - texto: cuantas columnas le tocan a cada arbol para todo su entrenamiento, achicandolo no usan todos las mismas y se parecen menos
    error: creíste que los atributos se sortean una vez por árbol
  - Regula cuántos árboles hay; al achicarlo baja la correlación.
  - Cuántos atributos compiten en cada corte; al achicarlo los árboles quedan más correlacionados.
  - cuantos atributos por corte, al achicarlo baja la correlacion entre atributos
- correctas:
  - Cuántas features se sortean en cada split. Más chico, árboles menos parecidos entre sí.
  - es la cantidad de variables candidatas por nodo; al bajarlo decorrelacionas los arboles
  - El tamaño del subconjunto de atributos que mira cada corte. Achicándolo el atributo fuerte no gana siempre, hay más diversidad y el promedio tiene menos varianza.
  - max_features por división. Baja ρ y con eso la varianza del ensamble, aunque puede subir algo el sesgo.
  - Entre cuántas columnas al azar puede elegir cada partición; con pocas, los árboles se equivocan en cosas distintas y promediar rinde más.
  - Se gana independencia entre árboles, porque limita el número de predictores considerados en cada nodo.
  parciales:
  - texto: Regula cuántos atributos se consideran en cada corte.
    ideas: [1]
  incorrectas:
  - La cantidad de árboles; al achicarlo entrena más rápido.
  - cuantas filas ve cada arbol, con menos hay mas diversidad
  - Los atributos por corte. Al achicarlo cada árbol es más preciso y baja el sesgo.
  - Regula cuántos atributos compiten en cada corte. Al achicarlo, los árboles quedan más correlacionados y baja la varianza.
  - Regula cuántos cortes tiene cada árbol. Al achicarlo, quedan menos correlacionados y baja la varianza del promedio.
- correctas:
  - cuantas features se sortean por split. menos = arboles menos correlacionados, menor varianza
  - entre cuantas columnas al azar puede elegir cada vez que parte. si son pocas los arboles salen mas distintos entre si y el promedio queda mas estable
  - "No es por árbol sino por corte: es la cantidad de atributos candidatos sorteados. Achicarlo decorrelaciona los árboles y reduce la varianza del promedio."
  - es el max_features, el tamaño del subset random de variables en cada nodo. bajarlo da trees mas diversos y menos variance en el ensemble
  - m de los p atributos compiten en cada corte. m chico -> baja rho entre arboles -> baja la var del promedio
  - la cantidad de atrivutos al azar q se prueban en cada divicion, al achicarlo se descorrelacionan los arboles y baja la varianza
  - Es el número de atributos elegidos al azar como candidatos en cada división. Al reducirlo baja la correlación entre árboles y con ello la varianza del ensamble.
  - Controla cuántas variables se sortean en cada nodo. Con un valor menor los árboles son más diversos y promediarlos reduce más la varianza.
  - cantidad de predictores aleatorios evaluados por corte. si es chico no domina siempre el mas fuerte, los arboles se decorrelacionan y cae la varianza
  - cuantas variables entran al sorteo para cada pregunta del arbol. con menos no se copian tanto entre ellos y los errores se compensan mejor al promediar
  - nro de atributos al azar x corte; decorrelaciona y baja varianza
  - "Fija cuántos atributos sorteados compiten en cada corte. Achicarlo no mejora cada árbol: los hace menos parecidos, y el promedio varía menos."
  - cuantas variables se consideran en cada split. al achicarlo los arboles se decorrelacionan
  - la cantidad de atributos candidatos por nodo, con menos hay mas diversidad entre arboles y baja la varianza
  - en cada bifurcacion se rifan unas pocas variables y mtry dice cuantas. si son pocas no gana siempre la misma, salen arboles mas variados y al juntarlos se cancelan mejor los errores
  - El tamaño del subconjunto aleatorio de predictores evaluado en cada nodo. Reducirlo baja la correlación entre árboles y con eso la varianza del promedio.
  - m de los p atributos sorteados por split. m chico => rho entre arboles chico => menos varianza del bosque
  - cuantos atrivutos al asar se miran en cada corte, si lo achicas los arboles se decorelacionan y baja la varianza
  - cuantas cartas le repartis al arbol en cada jugada, o sea cuantas variables al azar tiene para elegir el corte. con menos, cada uno se equivoca en cosas distintas y el conjunto varia menos
  - features candidatas por nodo. menos correlacion entre arboles, menos varianza
  - con 16 atributos y mtry 4, en cada corte sortea 4 y elige entre esos. bajandolo el atributo fuerte no sale en todos, los arboles se parecen menos y el promedio tiene menos varianza
  - "El sorteo no es por árbol sino por corte: mtry es cuántos atributos entran. Más chico no mejora cada árbol, los descorrelaciona y baja la varianza del conjunto."
  parciales:
  - texto: es la cantidad de variables sorteadas que se consideran en cada corte
    ideas: [1]
  - texto: achicandolo los arboles se parecen menos y el promedio tiene menos varianza
    ideas: [2]
  - texto: cuantos predictores al azar mira cada nodo. q se gana no me acuerdo
    ideas: [1]
  - texto: Regula el tamaño del subconjunto aleatorio de atributos en cada división.
    ideas: [1]
  - texto: no recuerdo q es exactamente pero bajarlo decorrelaciona los arboles y reduce la varianza del bosque
    ideas: [2]
  - texto: es cuantas features random tiene para elegir cada split
    ideas: [1]
  - texto: el numero de features que se prueban en cada corte
    ideas: [1]
  - texto: al achicarlo los arboles son menos parecidos
    ideas: [2]
  - texto: cuantas features al azar puede usar el arbol en cada split
    ideas: [1]
  - texto: ganas arboles menos parecidos entre si, o sea menos correlacion, y baja la varianza
    ideas: [2]
  - texto: fija cuantos predictores elegidos al azar compiten en un nodo
    ideas: [1]
  - texto: no me acuerdo que regula pero al bajarlo se decorrelacionan los arboles y cae la varianza
    ideas: [2]
  incorrectas:
  - es la cantidad de arboles del bosque, al achicarlo entrena mas rapido
  - atributos sorteados en cada corte, achicarlo hace los arboles mas correlacionados
  - cuantas filas recibe cada arbol, con menos se decorrelacionan y baja la varianza
  - features candidatas por corte. achicarlo decorrelaciona y baja la varianza, por eso mtry=1 es siempre lo mejor
  - es un hiperparametro del bosque y si lo achicas puede andar mejor
  - Cuántos atributos se sortean en cada corte. Al achicarlo los árboles se decorrelacionan, baja la varianza y también baja el sesgo de cada árbol.
  - la cantidad de atributos que se sortean una sola vez para todo el bosque, achicarlo baja la correlacion
  - variables candidatas por nodo, al bajarlo hay menos correlacion y menos varianza. con mtry=1 es igual a bagging
  - la profundidad maxima de los arboles, achicandolo evitas overfitting
  - el minimo de observaciones por hoja
  - cuantos atributos usa cada arbol, al achicarlo baja la correlacion
  - cuantos datos hay en cada nodo, al achicarlo baja la correlacion
  - cuantos atributos por corte, al achicarlo sube la varianza
  - cuantos atributos por corte, al agrandarlo baja la correlacion
  - la cantidad de arboles, y al achicarlo es mas rapido
  - cuantos atributos por corte. al achicarlo baja el sesgo
  - es el numero de arboles, con menos entrena mas rapido
  - cuantas variables se sortean por corte. achicarlo reduce el sesgo de cada arbol
  - la cantidad de intentos que hace el algoritmo hasta converger
  - es un hiperparametro del bosque que conviene ajustar, achicarlo a veces mejora
  - el minimo de muestras por hoja, al achicarlo ganas detalle
  - es cuantos atributos se sortean por corte, y achicandolo sube la varianza del promedio, que es lo que buscas
  - es la tasa de aprendizaje del bosque, mas chica aprende mas despacio y mejor
  - random forest es bagging de arboles con un poco mas de azar
- correctas:
  - Atributos candidatos por corte; descorrelaciona árboles.
  - Es el número de atributos elegidos al azar que se consideran en cada división. Reducirlo descorrelaciona los árboles y baja la varianza del conjunto.
  - Cuántas columnas sorteadas puede mirar cada vez que parte. Con menos, los árboles salen más distintos entre sí y juntarlos rinde más.
  - En cada nodo se sortean mtry variables y solo entre esas se busca el corte, en clasificación suele ser raíz de p. Si lo achicás la variable fuerte no gana siempre, los árboles se parecen menos y el promedio varía menos.
  - No es la cantidad de árboles sino de atributos sorteados por corte; bajarlo da árboles más diversos.
  - Es max_features, las features por split. Más chico, menor ρ entre trees y menos variance.
  - cuantos atrib se sortean en cada nodo, si lo bajas los arboles se corelacionan menos
  parciales:
  - texto: Regula cuántos atributos se sortean en cada corte.
    ideas: [1]
  - texto: Al achicarlo los árboles dejan de parecerse tanto entre sí, baja la correlación entre sus errores y, como el piso de varianza del promedio depende de esa correlación, el bosque queda más estable.
    ideas: [2]
  - texto: Es la cantidad de variables candidatas por nodo; qué se gana al bajarlo no me acuerdo.
    ideas: [1]
  incorrectas:
  - Regula la cantidad de filas que recibe cada árbol en su remuestra, y al achicarlo cada árbol queda más preciso y el bosque pierde sesgo.
  - Es un hiperparámetro del bosque que conviene ajustar con OOB.
  - Regula cuántos árboles sorteados compiten en cada corte. Al achicarlo, los atributos quedan menos correlacionados.
  - Regula cuántos atributos compiten en cada corte, y al achicarlo los árboles se descorrelacionan. También baja el sesgo de cada árbol.
  - Regula cuántos atributos se sortean por corte. Al achicarlo los árboles quedan más correlacionados y baja la varianza del promedio.
- correctas:
  - cuántas features se consideran en cada split, al bajarlo se decorrelacionan los árboles
  - Es el número de variables al azar por nodo; con menos los árboles son más distintos y baja la varianza
  - creo que la cantidad de atributos candidatos en cada división, y ganás diversidad entre árboles
  - con mtry 3 cada corte mira solo 3 columnas sorteadas, así no usan todos la más fuerte y se parecen menos
  - Controla entre cuántos predictores elige cada nodo. Si es chico los árboles salen menos parecidos. El promedio reduce más la varianza.
  parciales:
  - texto: la cantidad de atributos que se sortean en cada corte
    ideas: [1]
  incorrectas:
  - Regula cuántas filas se sortean para cada árbol; al achicarlo quedan menos correlacionados
  - Cuántos atributos compiten en cada corte; al achicarlo sube la correlación entre árboles y baja la varianza
  - Son los atributos sorteados por corte, así que al achicarlo cada árbol es más preciso y baja el sesgo
