motivo:
- correctas:
  - sigue el ruido y generaliza mal
  - Demasiado flexible; falla con datos nuevos.
  - memoriza los puntos, error de test alto
  - Cambia mucho con la muestra; predice mal afuera.
  - grado alto copia el ruido, overfitting
  - muy sensible a los datos, erra en nuevos
  - Tiene tantos coeficientes que ajusta el ruido, y con datos nuevos el error es grande.
  - pasa por todos los puntos y si moves uno cambia toda la curva, con otros datos le va mal
  - Es el más complejo y depende mucho de la muestra, por lo que no generaliza.
  - se aprende el train de memoria con ruido y todo, en validacion le erra feo
  - Oscila para tocar cada observación; entre ellas se dispara y las predicciones nuevas son malas.
  - tiene demasiados grados de libertad para 12 puntos, overfitea y rinde peor con datos no vistos
  - Con otra muestra saldría una curva muy distinta; por eso comete mucho error fuera del entrenamiento.
  - captura fluctuaciones al azar en vez del patron, asi que con casos nuevos falla
  - "No subajusta: le sobra capacidad y persigue el ruido, de modo que empeora en prueba."
  - la curva viborea siguiendo cada puntito y despues no le pega a los nuevos
  - Se adapta en exceso a esos doce puntos, y su desempeño cae con ejemplos que no vio.
  - xq interpola el ruido, error de train casi 0 pero de test enorme
  - El polinomio de grado alto tiene un coeficiente por punto y los gasta en copiar el ruido, así que cambiaría por completo con otra muestra. Sobreajusta, y con datos nuevos erra mucho más.
  - creo que es porque es re flexible y se retuerce para pasar por todos lados, entonces aprende cosas que son casualidad y cuando le das datos nuevos predice cualquier cosa
  - Pequeños cambios en el entrenamiento producen ajustes muy diferentes, que es justamente la varianza. Aunque ajuste perfecto lo visto, generaliza peor y además se descontrola en los bordes.
  - siempre que el grado es muy alto para tan pocos datos el modelo termina modelando el ruido y no la funcion real, y eso hace que en test el error suba un monton
  - Su exceso de parámetros le permite reproducir las particularidades de esta muestra, que no se repiten en otras; las observaciones nuevas quedarán lejos de la curva.
  - es inestable, depende demasiado de los puntos que le tocaron, y no va a servir para predecir otros
  parciales:
  - texto: es tan flexible que sigue el ruido
    ideas: [1]
  - texto: Cambiaría muchísimo si se moviera un solo punto.
    ideas: [1]
  - texto: tiene muchos coeficientes y pasa por todos los puntos
    ideas: [1]
  - texto: Por su grado alto, la curva depende mucho de la muestra particular y con otros doce puntos saldría muy distinta.
    ideas: [1]
  - texto: generaliza mal
    ideas: [2]
  - texto: Con datos nuevos va a tener un error alto.
    ideas: [2]
  - texto: en test le va a ir peor que a los otros
    ideas: [2]
  - texto: Cuando lleguen observaciones que no vio, sus predicciones van a quedar lejos de los valores reales.
    ideas: [2]
  incorrectas:
  - texto: sigue el ruido y subajusta
    error: confundiste sobreajuste con subajuste
  - texto: Es demasiado simple para captar el patrón, así que falla con datos nuevos.
    error: confundiste sobreajuste con subajuste
  - texto: La recta es la de mayor varianza porque los puntos quedan muy dispersos a su alrededor; no llega a seguir la forma de los datos y por eso también erra con los nuevos.
    error: confundiste sobreajuste con subajuste
  - texto: hace underfitting por tener grado alto, con otros datos le va mal
    error: confundiste sobreajuste con subajuste
  - texto: sigue el ruido y generaliza bien
    error: creíste que ajustar bien el entrenamiento es generalizar
  - texto: Pasa por todos los puntos, así que con datos nuevos también va a acertar.
    error: creíste que ajustar bien el entrenamiento es generalizar
  - texto: es re flexible y se adapta a cualquier cosa, entonces cuando le das datos nuevos se acomoda y es el que mejor predice
    error: creíste que ajustar bien el entrenamiento es generalizar
  - texto: Tiene tantos coeficientes que ajusta el ruido, y con datos nuevos el error es chico.
    error: creíste que ajustar bien el entrenamiento es generalizar
  - Cambia poco con la muestra; predice mal afuera.
  - Es muy flexible y copia el ruido, por lo que tiene mucho sesgo y generaliza mal.
  - memoriza los puntos, erra mucho en train y tambien en test
  - Ajusta el ruido y falla con datos nuevos; se arreglaría subiendo todavía más el grado.
  - creo que tiene mas varianza porque los datos de ese panel tienen mas ruido que los otros, y con datos nuevos anda igual
  - Tiene más varianza porque se entrenó con menos puntos, y con datos nuevos mejora.
  - La recta tiene mucho sesgo, porque no puede seguir la curvatura.
  - el grado del polinomio es un hiperparametro que se elige con validacion
  - El modelo de grado intermedio es el que mejor equilibra sesgo y varianza.
  - porque varia mas, y con datos nuevos cambia la cosa
  - grado ruido varianza curva datos nuevos
  - Porque subajusta, tiene sesgo alto.
  - Porque es un polinomio.
  - Pasa por todos los puntos, así que generaliza bien.
  - Pasa por todos los puntos y con datos nuevos tiene poco error.
  - Es muy flexible, y sobreajusta porque tiene mucho sesgo.
  - Es poco flexible y generaliza mal.
  - Ajusta el ruido, así que tiene más error en entrenamiento.
  - Tiene grado alto y predice mal los datos de entrenamiento.
  - Es muy flexible, cambia poco con otra muestra y sobreajusta.
  - Sigue el ruido, pero con datos nuevos sobreajusta menos que la recta.
  - "El árbol memoriza y parece perfecto, así que el meta-modelo le da todo el peso y rinde peor con datos nuevos. La conclusión no vale: falla este armado, no el stacking."
  - "Cuando ya no queda señal, las etapas ajustan el ruido. La conclusión no vale: el error de validación sube, y el modelo completo es peor que uno más corto."
- correctas:
  - pasa por todos los puntos, ruido incluido, y con datos nuevos erra mucho
  - Tiene demasiados parámetros para 12 puntos, con otra muestra daría otra curva. En test le va mal.
  - grado alto, memoriza el train y no generaliza
  - Se retuerce para tocar cada punto, entonces si movés uno cambia todo. Cuando le llega un x nuevo la predicción puede irse a cualquier lado.
  - overfitting por exceso de capacidad -> error de test alto
  - Sigue las fluctuaciones al azar de estos datos, que no se repiten, por eso predice peor en otros.
  parciales:
  - texto: Porque es muy flexible y se ajusta al ruido de esos puntos.
    ideas: [1]
  incorrectas:
  - Porque es muy simple y no capta la forma, con datos nuevos falla.
  - porque los puntos estan mas dispersos en ese grafico
  - Tiene grado alto y pasa por todos los puntos, lo que muestra que aprendió bien la función y va a predecir con precisión los nuevos.
  - Es tan rígido que ajusta el ruido de la muestra, así que generaliza mal.
  - Es tan flexible que ignora el ruido de la muestra, así que generaliza bien.
- correctas:
  - Ajusta el ruido; generaliza mal.
  - Su grado alto le permite seguir el ruido de la muestra, por lo que tendrá un error grande en datos nuevos.
  - Se retuerce para pasar por cada puntito, así que con otros puntos saldría muy distinto, y a los nuevos les erra feo.
  - Tiene casi tantos coeficientes como puntos y entonces copia hasta el ruido, movés uno y cambia toda la curva. Con datos nuevos predice mal, sobre todo en los bordes, aunque en entrenamiento dé casi cero.
  - "Pasar por todos los puntos no lo hace mejor: es tan flexible que copia el ruido y falla en casos nuevos."
  - Demasiada capacity, fitea el noise; el test error da alto.
  - es muy flexible y sigue el ruido, cn datos nuevos le va mal
  parciales:
  - texto: Porque es tan flexible que sigue el ruido.
    ideas: [1]
  - texto: Al tener un grado muy alto para tan pocos puntos, la curva se acomoda a cada fluctuación de la muestra, y si se sortearan otros puntos el polinomio ajustado sería completamente distinto.
    ideas: [1]
  - texto: Con datos nuevos predice mal; por qué tiene más varianza no lo recuerdo.
    ideas: [2]
  incorrectas:
  - Tiene más varianza porque es demasiado rígido y los puntos quedan dispersos lejos de la curva; con datos nuevos mantiene el mismo error que en entrenamiento.
  - Es un polinomio, y la varianza es una de las partes del error.
  - Es tan rígido que ajusta el ruido de la muestra, así que generaliza bien.
  - Es tan flexible que ajusta el ruido y generaliza mal. También es el de mayor sesgo.
  - Es tan flexible que ignora el ruido de la muestra, así que generaliza mal.
- correctas:
  - porque pasa por todos los puntos y aprende el ruido, con datos nuevos erra mucho
  - Es el de grado más alto y sobreajusta, va a predecir mal en test
  - creo que porque se pega demasiado a la muestra, y en casos nuevos falla
  - si movés un punto la curva cambia toda de lo flexible que es, así que no generaliza
  - Tiene demasiados parámetros para 12 puntos. Copia el ruido. Afuera del train el error es grande.
  parciales:
  - texto: porque es muy flexible y sigue el ruido
    ideas: [1]
  incorrectas:
  - Es tan rígido que no puede seguir el ruido de la muestra, así que generaliza mal
  - Es muy flexible y pasa por todos los puntos, por eso con datos nuevos predice muy bien
  - Tiene más varianza porque sus datos tienen más ruido que los de los otros, y generaliza mal
