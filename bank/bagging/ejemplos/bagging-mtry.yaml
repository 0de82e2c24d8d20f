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
- correctas:
  - Cuántas features se sortean en cada split. Más chico, árboles menos parecidos entre sí.
  - es la cantidad de variables candidatas por nodo; al bajarlo decorrelacionas los arboles
  - El tamaño del subconjunto de atributos que mira cada corte. Achicándolo el atributo fuerte no gana siempre, hay más diversidad y el promedio tiene menos varianza.
  - max_features por división. Baja ρ y con eso la varianza del ensamble, aunque puede subir algo el sesgo.
  - Entre cuántas columnas al azar puede elegir cada partición; con pocas, los árboles se equivocan en cosas distintas y promediar rinde más.
  - Se gana independencia entre árboles, porque limita el número de predictores considerados en cada nodo.
  parciales:
  - Regula cuántos atributos se consideran en cada corte.
  incorrectas:
  - La cantidad de árboles; al achicarlo entrena más rápido.
  - cuantas filas ve cada arbol, con menos hay mas diversidad
  - Los atributos por corte. Al achicarlo cada árbol es más preciso y baja el sesgo.
  - Regula cuántos atributos compiten en cada corte. Al achicarlo, los árboles quedan más correlacionados y baja la varianza.
  - Regula cuántos cortes tiene cada árbol. Al achicarlo, quedan menos correlacionados y baja la varianza del promedio.
