respuesta:
- correctas:
  - cada punto influye hasta muy lejos
  - Las campanas son muy anchas.
  - el kernel decae lento con la distancia
  - Radio de influencia enorme.
  - todos los puntos se parecen entre si
  - exp(−γ·d²) ≈ 1 incluso para puntos lejanos.
  - influencia global, no local
  - Con γ chico la influencia de cada punto llega lejos, y la frontera no puede dibujar detalles.
  - gamma bajo hace q la gaussiana sea ancha y chata, entonces se promedia todo
  - El parecido baja muy despacio con la distancia, así que hasta los puntos alejados cuentan.
  - cada dato tiene mucho alcance y las zonas se superponen, no se forman islas
  - "γ es inverso al ancho del kernel: si es pequeño, cada observación abarca casi todo el espacio."
  - no achica la zona de influencia, la agranda, por eso queda lisa
  - El kernel queda casi constante, sin distinguir cerca de lejos; además puede haber subajuste.
  - creo que es xq los puntos lejanos siguen pesando casi igual que los cercanos
  - "Equivale a un σ grande: la similitud se extiende a grandes distancias y suaviza la función."
  - con gamma chico siempre se amplia el area que afecta cada vector de soporte
  - Cada predicción mezcla el aporte de muchos puntos, incluso distantes, porque el kernel tarda en apagarse.
  - la exponencial cae re despacio asi que cada ejemplo tira de una region muy grande
  - En exp(−γ·d²), γ decide qué tan rápido se apaga el parecido. Si es muy chico, las campanas son tan anchas que su suma casi no tiene relieve y la frontera apenas se curva.
  - con gamma 0,001 un punto a distancia 1 da 0,999 y uno a distancia 5 da 0,975, o sea casi lo mismo, todos influyen sobre todos y no hay detalle local
  - Un γ pequeño da a cada ejemplo un radio de acción muy amplio. Ninguno puede torcer la frontera solo en su entorno, y el modelo se comporta casi como uno lineal.
  - es como mirar todo desenfocado, cada punto se desparrama por todo el plano en vez de armar su islita y lo que queda es la tendencia general nomas
  - "El parámetro controla el alcance de cada observación de manera inversa: al disminuirlo, el alcance crece, el sesgo aumenta y la frontera resulta más simple."
  - al ser tan chico el exponente queda cerca de cero para cualquier distancia, entonces el kernel considera vecinos a puntos q estan lejisimos y sale algo suave
  incorrectas:
  - texto: cada punto influye solo muy cerca
    error: invertiste el efecto de γ
  - texto: Las campanas son muy angostas.
    error: invertiste el efecto de γ
  - texto: el kernel decae rapido con la distancia
    error: invertiste el efecto de γ
  - texto: exp(−γ·d²) ≈ 0 incluso para puntos cercanos.
    error: invertiste el efecto de γ
  - texto: Con γ chico la influencia de cada punto no llega lejos, y la frontera no puede dibujar detalles.
    error: invertiste el efecto de γ
  - texto: no agranda la zona de influencia, la achica, por eso queda lisa
    error: invertiste el efecto de γ
  - Cada punto influye hasta muy lejos, y por eso el modelo tiende a sobreajustar.
  - las campanas son anchas asi q baja el sesgo y sube la varianza del modelo
  - texto: El alcance de cada punto es grande, y además γ abarata el precio de cada violación.
    error: confundiste γ con C
  - la influencia llega lejos xq el kernel crece con la distancia entre los puntos
  - texto: "γ es el costo de cada violación del margen: si es muy chico, equivocarse sale barato, la SVM tolera muchos errores y no necesita curvar la frontera para acomodarlos."
    error: confundiste γ con C
  - texto: gamma es el radio de la campana, entonces si es muy chico cada punto casi no afecta a los de alrededor y como nadie la empuja la frontera queda derecha
    error: invertiste el efecto de γ
  - El valor de γ es el grado del polinomio que usa el kernel, de modo que con un γ pequeño se obtiene un polinomio de grado uno, que es una recta.
  - texto: gamma chico penaliza poco los errores
    error: confundiste γ con C
  - Con γ chico quedan solo dos vectores de soporte, y por dos puntos pasa una recta.
  - creo que gamma es la tasa de aprendizaje y con pasos chicos no llega a curvarse
  - γ es la pendiente de la frontera.
  - texto: con gamma bajo ningun punto se parece a otro y el kernel da siempre cero
    error: invertiste el efecto de γ
  - Un γ chico hace que el kernel descarte casi todos los atributos y use uno solo.
  - γ se elige con validación cruzada.
  - el kernel rbf necesita que los atributos esten estandarizados antes de entrenar
  - El kernel RBF corresponde a un espacio de infinitas dimensiones, y el truco del kernel permite trabajar en él sin calcular las coordenadas de ningún punto.
  - queda suave y casi recta
  - Cuando γ es muy chico la frontera de la SVM RBF casi no tiene curvas.
  - hay que calcular el kernel para un punto cercano y otro lejano
  - γ tiene un efecto importante en el kernel y en la forma que sale.
  - gamma kernel distancia frontera campana
  - cada punto influye solo en su entorno.
  - γ penaliza las violaciones del margen.
  - las campanas son anchas y por eso sobreajusta.
  - el kernel decae rápido.
- correctas:
  - cada punto tiene un radio de influencia enorme
  - exp(−γd2) decae muy lento con la distancia.
  - gamma es la inversa del ancho de la gaussiana, quedan anchas
  - hasta los puntos lejanos se consideran parecidos, entonces en cada lugar opinan casi todos y no hay detalles locales.
  - el kernel queda casi plano y de largo alcance
  - γ chico equivale a σ grande, la influencia es global.
  incorrectas:
  - γ chico penaliza menos los errores.
  - subajusta
  - γ es el grado del polinomio, así que cuando es chico queda de grado uno.
  - usa menos atributos
  - "Las campanas son angostas: cada punto influye solo muy cerca."
  - las campanas son anchas, así que el kernel cae más rápido con la distancia
- correctas:
  - cada punto influye muy lejos.
  - Con γ chico el kernel decae lentamente con la distancia y el radio de influencia es grande.
  - cada ejemplo opina sobre una zona enorme, se mezcla todo y no quedan recovecos.
  - gamma es como la inversa del ancho de la campana, así que quedan anchísimas y al sumarlas sale algo muy liso. Si te pasás, subajusta.
  - "Gamma chico no es alcance chico: las campanas se ensanchan."
  - exp(−γ‖x−x'‖2) decae lento, large bandwidth.
  - las gausianas qedan re anchas
  incorrectas:
  - Gamma es el grado del polinomio del kernel, así que al achicarlo hasta uno la frontera pasa a ser una recta.
  - Gamma es un hiperparámetro del kernel RBF.
  - Las campanas son anchas y cada punto influye lejos. Por eso tiende a sobreajustar.
  - Las campanas son anchas, o sea que el kernel cae rápido con la distancia, y la frontera se suaviza.
- correctas:
  - el kernel decae muy lento con la distancia y se suaviza todo
  - gamma bajo son gaussianas anchas
  - exp(-γd2) da casi 1 hasta para puntos lejanos, entonces no puede hacer curvas cerradas chicas
  - Gamma es la inversa del ancho. Si es chico los puntos lejanos también pesan y no hay detalles locales.
  incorrectas:
  - "Las campanas son angostas: cada punto influye solo en su entorno."
  - las campanas son anchas, por eso la SVM tiende a sobreajustar.
  - γ chico penaliza poco las violaciones del margen.
