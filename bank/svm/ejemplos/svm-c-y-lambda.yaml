respuesta:
- correctas:
  - C va al revés que λ
  - Subir C regulariza menos.
  - para regularizar hay que bajar C
  - C es como 1/λ.
  - "son inversos: mas C, menos regularizacion"
  - Más regularización es C más chico.
  - λ = 1/(2C), sube uno y baja el otro
  - C multiplica a las violaciones y no a los pesos, así que al subirlo se regulariza menos.
  - es al reves, con C alto el modelo se ajusta mas a train y puede sobreajustar
  - "C es inversamente proporcional a λ: para frenar el sobreajuste se lo disminuye."
  - subir C es como bajar lambda en ridge, le sacas freno al modelo
  - Un C grande encarece los errores y angosta el margen, lo contrario de regularizar.
  - no se sube, se achica, asi el margen queda mas ancho y el modelo mas simple
  - En Ridge λ pesa la penalización; en la SVM, C pesa la pérdida. Actúan en sentidos opuestos.
  - creo q C funciona a la inversa, cuanto mas chico mas regulariza
  - Aumentar C debilita la penalización L2; además sube la varianza.
  - un C enorme equivale siempre a casi no penalizar los pesos
  - Lo análogo a incrementar λ es reducir C, que tolera más violaciones.
  - C es la inversa de la fuerza de regularizacion, como en la logistica de sklearn
  - Si se divide el objetivo por C queda la pérdida hinge más ‖w‖²/(2C). El coeficiente de la penalización baja cuando C sube, por lo que para regularizar más hay que bajarlo.
  - ojo que es la trampa, lambda castiga los pesos y C castiga los errores, entonces si subis C le das mas bola a los datos y terminas con mas overfitting, no menos
  - "Los dos controlan la complejidad, pero en direcciones contrarias: un λ mayor simplifica la regresión, mientras que un C mayor vuelve más flexible a la SVM."
  - si queres una svm mas regularizada tenes que poner un C mas bajo, que deja pasar mas puntos por el margen, con mas sesgo y menos varianza
  - Al aumentar C el modelo se acerca al margen duro e intenta clasificar bien cada punto de entrenamiento, es decir que pierde regularización en lugar de ganarla.
  - no es del mismo modo pq C esta multiplicando el otro termino, al agrandarlo la norma de w pesa relativamente menos y se regulariza menos
  incorrectas:
  - texto: C va igual que λ
    error: invertiste el efecto de C
  - texto: Subir C regulariza más.
    error: invertiste el efecto de C
  - texto: Más regularización es C más grande.
    error: invertiste el efecto de C
  - texto: C multiplica a los pesos y no a las violaciones, así que al subirlo se regulariza más.
    error: invertiste el efecto de C
  - texto: es al reves, con C bajo el modelo se ajusta mas a train y puede sobreajustar
    error: invertiste el efecto de C
  - Lo análogo a incrementar λ es reducir C, que tolera menos violaciones.
  - "C va al revés que λ: subirlo regulariza menos y ensancha el margen."
  - hay que bajar C para regularizar, igual que en ridge donde se baja lambda
  - Subir C regulariza menos, y además aumenta el sesgo y disminuye la varianza.
  - son inversos, asi que un C muy grande lleva siempre a underfitting
  - texto: La SVM no tiene regularización, porque ya maximiza el margen. C solo controla cuántas iteraciones hace el optimizador y no influye en la complejidad del modelo resultante.
    error: creíste que C no regula la complejidad
  - texto: C no tiene nada que ver con regularizar, lo unico que cambia la complejidad de una svm es gamma o el tipo de kernel, asi que subirlo o bajarlo da lo mismo
    error: creíste que C no regula la complejidad
  - texto: "En la SVM subir C efectivamente regulariza más, pero en Ridge ocurre lo contrario: un λ más grande libera los coeficientes y produce un modelo más flexible."
    error: invertiste el efecto de C
  - para regularizar hay que subir gamma
  - La diferencia es que C aplica una penalización L1 y λ una L2.
  - texto: creo que C es el ancho del kernel y no un parametro de regularizacion
    error: creíste que C no regula la complejidad
  - texto: C no afecta al sobreajuste.
    error: creíste que C no regula la complejidad
  - C lo aprende el modelo solo durante el entrenamiento, no se puede subir a mano
  - texto: Al subir C se castigan más los errores, y castigar más es regularizar más.
    error: invertiste el efecto de C
  - Ridge penaliza los coeficientes al cuadrado.
  - tanto C como lambda son hiperparametros que se eligen con validacion cruzada
  - no es del mismo modo
  - C en una SVM y λ en una regresión Ridge son cosas distintas.
  - hay que fijarse a que termino multiplica cada uno en su funcion objetivo
  - Depende del problema y de los datos con los que se esté trabajando.
  - C lambda ridge regularizacion penalizacion
  - la SVM no tiene regularización.
  - C es el ancho del kernel.
  - "C va al revés que λ: subir C deja el margen más ancho."
  - C es el inverso de γ.
  - con C chico sobreajusta.
  - bajar C regulariza menos.
  - Usa la pérdida hinge y la penalización L2 sobre los pesos.
  - "Sobreajusta: tiene varianza alta. Usaría un modelo más simple, más regularización o más datos."
- correctas:
  - C es como 1/λ, hay que bajarlo.
  - subir C castiga mas los errores y regulariza menos
  - C pesa la pérdida y λ pesa la penalización, así que actúan al revés.
  - Para regularizar más querés C chico, margen ancho.
  - con C grande se ajusta más al entrenamiento y tiende a sobreajustar.
  - es inverso
  incorrectas:
  - C no tiene que ver con la regularización.
  - hay que subir γ
  - en Ridge subir λ regulariza menos.
  - son modelos distintos
  - "C va al revés que λ: multiplica a las violaciones, así que bajarlo regulariza menos."
  - "C va al revés que λ: multiplica a la norma de los pesos, así que subirlo regulariza menos."
- correctas:
  - hay que bajar C.
  - "C pondera las violaciones y actúa como el inverso de λ: aumentarlo reduce la regularización."
  - subirlo hace que los errores duelan más y se pegue más a los datos, lo contrario de frenarlo.
  - λ multiplica a los pesos y C a los errores, entonces van cruzados y con C grande el margen se angosta. En la logística de sklearn pasa lo mismo.
  - "No van en el mismo sentido: más C es menos regularización."
  - C ~ 1/λ.
  - es al reves, c chico regularisa mas
  incorrectas:
  - "C no tiene relación con la regularización: solo fija cuántas iteraciones hace el optimizador."
  - SVM y Ridge son modelos distintos.
  - "λ va al revés que C: multiplica a las violaciones, así que subir λ regulariza menos."
  - Subir C regulariza menos. Por eso un C grande ensancha el margen.
- correctas:
  - para regularizar más hay que bajar C
  - C es como 1/lambda
  - creo que es al revés, con C grande se ajusta más a los datos
  - con C=1000 casi no tolera errores y sobreajusta
  - C pesa los errores y λ pesa los coeficientes. Van en sentido contrario.
  incorrectas:
  - "C va al revés que λ: subir λ regulariza menos y subir C regulariza más"
  - C multiplica las violaciones, así que subirlo ensancha el margen
  - para regularizar más hay que subir gamma
