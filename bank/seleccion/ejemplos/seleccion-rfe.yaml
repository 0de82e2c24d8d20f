respuesta:
- correctas:
  - el de menor |coeficiente|; estandarizar
  - Coeficiente más cercano a cero. Hay que escalar.
  - menor peso absoluto, normalizar antes
  - El de |β| mínimo, con atributos en igual escala.
  - saca el coef mas chico en modulo, standardscaler
  - El de menor magnitud de coeficiente; exige z-score.
  - el que menos pesa en la regresion, escalando primero
  - Elimina el atributo con el coeficiente más pequeño en valor absoluto, por lo que hay que estandarizar antes.
  - tira la variable con el beta mas cerca de 0, y necesitas que esten todas en la misma escala
  - Quita el de menor peso, sin importar el signo; requiere llevar todo a media 0 y desvío 1.
  - dropea la feature de menor abs(coef), hay q normalizar xq sino depende de las unidades
  - Hay que estandarizar para que los coeficientes sean comparables, porque en cada vuelta se va el de menor módulo.
  - ajusta, saca el de coeficiente mas chico en valor absoluto y repite. pide escalar los datos
  - No el más negativo, sino el más próximo a cero; los atributos deben estar tipificados.
  - el menos importante segun el tamaño del coeficiente, con las columnas estandarizadas
  - Descarta argmin |w_j|, lo que supone restar la media y dividir por el desvío cada columna.
  - vuela el q tiene el peso de menor magnitud, antes tenes que poner todo en unidades comparables
  - Remueve el predictor cuya pendiente es menor en valor absoluto, y eso obliga a un escalado previo.
  - el de coeficiente absoluto mas bajo, por eso todas las variables tienen que tener la misma varianza
  - En cada vuelta ajusta la regresión y descarta el atributo cuyo coeficiente tiene el menor valor absoluto. Como ese tamaño cambia si paso de metros a milímetros, primero hay que estandarizar.
  - creo que mira los pesos del modelo y saca el mas chiquito en modulo, y para que eso tenga sentido hay que escalar las features, sino una con numeros grandes queda con coeficiente chico y se va
  - Siempre elimina la variable con el coeficiente más cercano a cero y vuelve a entrenar con las restantes. La preparación necesaria es la estandarización, que además debe ir dentro del pipeline.
  - rfe usa la magnitud de los betas como importancia y descarta la ultima del ranking, asi que si no normalizas antes estas comparando cosas en distintas unidades y elige cualquier cosa
  - Exige que todos los atributos compartan escala, por ejemplo con StandardScaler, dado que el criterio es retirar aquel que recibió el peso de menor tamaño absoluto en el ajuste.
  - entrena una sola vez por ronda y borra la columna q tenga el coef mas cerca de cero sea positivo o negativo, y por eso van estandarizadas
  parciales:
  - texto: el de menor coeficiente en valor absoluto
    ideas: [1]
  - texto: Descarta el atributo cuyo peso está más cerca de cero.
    ideas: [1]
  - texto: saca el de |beta| mas chico y vuelve a ajustar, la preparacion no se
    ideas: [1]
  - texto: En cada vuelta entrena la regresión, ordena los atributos por la magnitud de sus coeficientes y elimina el último.
    ideas: [1]
  - texto: hay que estandarizar
    ideas: [2]
  - texto: Exige que los atributos estén en la misma escala.
    ideas: [2]
  - texto: descarta uno por vuelta y antes tenes q normalizar las columnas
    ideas: [2]
  - texto: Hace falta llevar cada variable a media cero y desvío uno, para que las unidades no influyan en la decisión.
    ideas: [2]
  incorrectas:
  - texto: Prueba quitar cada atributo, reajusta el modelo sin él y descarta aquel cuya ausencia empeora menos el error de validación; para eso hay que tener los datos estandarizados.
    error: confundiste RFE con selección hacia atrás
  - texto: el de mayor |coeficiente|; estandarizar
    error: elegiste mal el coeficiente
  - texto: Elimina el atributo con el coeficiente más negativo, por lo que hay que escalar antes.
    error: elegiste mal el coeficiente
  - texto: tira la variable con el beta mas lejos de 0, y necesitas misma escala
    error: elegiste mal el coeficiente
  - texto: El de menor correlación con y; hay que normalizar.
    error: confundiste RFE con un filtro
  - texto: calcula la informacion mutua de cada feature con la etiqueta y saca la peor, con los datos escalados
    error: confundiste RFE con un filtro
  - texto: Coeficiente más cercano a cero. No hay que escalar.
    error: creíste que no hace falta estandarizar
  - texto: Descarta el de menor coeficiente en valor absoluto y no exige ninguna preparación, porque la regresión lineal es invariante a la escala y compensa sola las unidades de cada atributo.
    error: creíste que no hace falta estandarizar
  - texto: menor peso absoluto, alcanza con centrar
    error: creíste que no hace falta estandarizar
  - El de menor coeficiente absoluto; exige estandarizar la etiqueta y no los atributos.
  - saca el de menor |coef| con todo escalado y despues lo puede volver a agregar
  - Menor módulo del coeficiente, y hay que estandarizar porque si no cambian las predicciones.
  - el de menor varianza, hay que balancear las clases
  - RFE es un wrapper que ajusta un modelo por vuelta.
  - significa eliminacion recursiva de atributos
  - La cantidad final de atributos se elige con validación cruzada.
  - descarta el peor y hay que preparar bien los datos
  - coeficientes escala vuelta ranking
  - texto: En cada vuelta ajusta la regresión y descarta el atributo cuyo coeficiente tiene el mayor valor absoluto, porque es el que más sobreajusta. Primero hay que estandarizar.
    error: elegiste mal el coeficiente
  - texto: creo que mira los pesos del modelo y saca el mas chiquito en modulo, y los datos pueden ir crudos porque las unidades no afectan a los coeficientes
    error: creíste que no hace falta estandarizar
  - texto: Ordena los atributos por su estadístico F antes de ajustar nada y elimina siempre el último del ranking; la preparación necesaria es la estandarización.
    error: confundiste RFE con un filtro
  - texto: entrena un modelo por cada columna que podria salir y borra la q menos cambia el r2, y por eso van estandarizadas
    error: confundiste RFE con selección hacia atrás
  - Exige que todos los atributos compartan escala, dado que el criterio es retirar aquel que tiene los valores más pequeños en la tabla.
  - El de mayor coeficiente en valor absoluto, con atributos estandarizados.
  - El ajuste puede ponerle coeficiente cero a la columna nueva y quedar igual que antes.
- correctas:
  - El de menor |w|; hay que estandarizar antes.
  - saca el coeficiente mas cercano a cero, asi que las variables tienen q estar en la misma escala
  - Elimina el de peso más chico en módulo y reajusta. Para que los pesos sean comparables, z-score.
  - Hay que escalar, porque quita el atributo con coeficiente de menor magnitud y eso depende de las unidades.
  - menor beta en valor absoluto, StandardScaler
  - El que menos pesa en la regresión, sin mirar el signo; requiere normalizar las columnas.
  parciales:
  - texto: Descarta el de menor coeficiente en valor absoluto.
    ideas: [1]
  incorrectas:
  - El de coeficiente más negativo; hay que estandarizar.
  - el menos correlacionado con y, y hay que imputar
  - Uno al azar, y exige separar un test.
  - Descarta el de mayor coeficiente en valor absoluto. Eso exige estandarizar los atributos.
  - Descarta el de menor coeficiente en valor absoluto. Eso exige estandarizar la etiqueta, no los atributos.
- correctas:
  - elimina el de coeficiente mas chico en modulo, por eso hay que estandarizar los atributos
  - dropea la feature de menor abs(weight), necesita standard scaling antes
  - Descarta el atributo con menor coeficiente en valor absoluto. Requiere estandarizar para que los coeficientes sean comparables.
  - en cada iteracion saca el de peso de menor magnitud y reajusta, con las variables previamente en la misma escala
  - se va el que tiene el multiplicador mas cerca de nada. como eso depende de si medis en metros o km, primero pones todo en desvios
  - Elimina el atributo con menor coeficiente en valor absoluto, lo que requiere haberlos estandarizado para que sean comparables.
  - argmin |w_j|, con x_j -> (x_j - mu)/sigma antes
  - en cada ronda queda eliminada la que menos mueve la prediccion segun su coeficiente, ignorando el signo. tienen que competir en la misma escala asi que se normalizan antes
  - con coefs 3, -2 y 0,1 saca el de 0,1 por ser el menor en modulo. requiere estandarizar
  - el de menor coefisiente en valor avsoluto, hay q estandarisar los atributos
  - No mira la correlación, mira los coeficientes y quita el de menor módulo. Sin estandarizar no serían comparables, así que hay que hacerlo.
  parciales:
  - texto: el que tenga el beta mas cercano a 0
    ideas: [1]
  - texto: Exige que los atributos estén estandarizados.
    ideas: [2]
  - texto: saca el de menor |beta|, la preparacion no la se
    ideas: [1]
  - texto: el de menor coeficiente en modulo
    ideas: [1]
  - texto: el que tenga el beta mas chico en modulo, y vuelve a ajustar
    ideas: [1]
  - texto: hay que poner todas las variables en la misma escala
    ideas: [2]
  - texto: z-score previo seguro, el criterio de descarte no me sale
    ideas: [2]
  - texto: tira el de peso absoluto minimo
    ideas: [1]
  - texto: hay que estandarizar, o sea dejar todo con media cero y desvio uno
    ideas: [2]
  incorrectas:
  - el de coeficiente mas negativo, con todo estandarizado
  - el de menor varianza, hay que centrar
  - el de menor valor absoluto del coef, y hay que ordenar las filas antes
  - El de menor coeficiente absoluto, con atributos estandarizados. El modelo se ajusta una única vez y nunca se reentrena.
  - el de coef mas chico en modulo, y hay q estandarizar solo la y, las x no
  - el de menor coeficiente en valor absoluto, sin estandarizar
  - descarta uno al azar, y hay que estandarizar
  - arranca sin atributos y agrega el que mas mejora en cada vuelta
  - saca el de coeficiente mas grande porque es el que sobreajusta
  - rfe significa recursive feature elimination
  - el que tiene mas valores faltantes, hay que imputar
  - el de menor coeficiente en modulo, y exige que todos los atributos sean binarios
  - el ultimo de la tabla, con los datos estandarizados
  - saca el peor y hay que tener los datos limpios
- correctas:
  - Elimina el atributo cuyo coeficiente tiene menor magnitud, por lo que las variables deben estar en la misma escala.
  - Saca la columna con el peso más cercano a cero, y para eso todas tienen que estar en tamaños comparables.
  - Ajusta, tira el que tiene el coeficiente más chico en módulo y vuelve a ajustar. Hay que estandarizar, porque si no el coeficiente depende de las unidades. Con RFECV elegís cuántos dejar.
  - No el más negativo sino el más cercano a cero; exige escalar antes.
  - argmin |β_j|; requiere StandardScaler.
  - saca el de coef mas chico en modulo, hay q estandarisar
  parciales:
  - texto: En cada vuelta ajusta la regresión con los atributos que quedan, mira los coeficientes en valor absoluto y descarta el más chico, y repite hasta llegar a la cantidad pedida.
    ideas: [1]
  - texto: Exige estandarizar los atributos.
    ideas: [2]
  - texto: Descarta el de menor coeficiente absoluto; la preparación no me acuerdo.
    ideas: [1]
  incorrectas:
  - Descarta el atributo de mayor varianza, porque es el más ruidoso, y eso exige ordenar antes las filas según la etiqueta.
  - Va sacando el menos útil, con los datos bien preparados.
  - Descarta el de mayor coeficiente en valor absoluto. Eso exige estandarizar.
  - Descarta el de menor coeficiente absoluto y exige estandarizar. No reajusta el modelo entre vueltas.
  - Descarta el de menor coeficiente, o sea el más negativo. Eso exige estandarizar los atributos.
- correctas:
  - el de coeficiente más chico en módulo, hay que escalar antes
  - Saca el de peso más cercano a cero, necesita variables estandarizadas
  - creo que el de menor |beta|, y tienen que estar en la misma escala
  - El de menor magnitud de coeficiente. Normalizás, si no uno medido en millones parece inútil
  - Entrena y elimina el atributo con menor peso absoluto. Para comparar pesos hay que estandarizar.
  parciales:
  - texto: elimina el de menor coeficiente en valor absoluto
    ideas: [1]
  incorrectas:
  - Descarta el de mayor coeficiente en valor absoluto. Exige estandarizar.
  - Descarta el de coeficiente más negativo, y exige estandarizar.
  - Descarta el de menor coeficiente absoluto, así que no necesita escalar.
