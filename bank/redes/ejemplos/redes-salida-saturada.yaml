respuesta:
  correctas:
    - el gradiente es ŷ − y
    - El logaritmo cancela la derivada de la sigmoide.
    - queda prediccion menos etiqueta, casi 1
    - dL/dz = p - y
    - El gradiente es el residuo.
    - se simplifica σ(1-σ) y queda el error
    - el log deshace la exponencial, no se apaga
    - Con esa pareja, el gradiente respecto de la preactivación es ŷ − y, que es grande si el error es grande.
    - la derivada de la sigmoide se cancela con la de la cross entropy y queda y_hat - y
    - El factor ŷ(1 − ŷ) aparece multiplicando y dividiendo, así que la saturación no afecta.
    - si y=1 y predice 0.01 el gradiente da -0.99, o sea casi el maximo
    - El gradiente resulta proporcional a la diferencia entre la probabilidad predicha y la etiqueta.
    - la pendiente del log se dispara justo donde la sigmoide se aplana y se compensan
    - "A diferencia del error cuadrático, acá no sobrevive σ′(z): solo queda el residuo."
    - creo q pq al derivar te queda salida menos target, sin la derivada de la activacion
    - La derivada de −ln σ(z) es σ(z) − 1, que tiende a −1 cuando z es muy negativo.
    - el delta de la salida es directamente el error, cuanto mas le pifia mas corrige
    - La entropía cruzada contrarresta lo plano de la sigmoide, y la señal es predicho menos real.
    - la bce aporta un 1/p q anula el p(1-p) chiquito de la sigmoide
    - Por la regla de la cadena se multiplica la derivada de la pérdida, que tiene ŷ(1 − ŷ) en el denominador, por la de la sigmoide, que es ŷ(1 − ŷ). Queda ŷ − y, cercano a ±1 en un error confiado.
    - es verdad q la sigmoide esta saturada ahi pero el logaritmo de la perdida lo compensa exacto, y el gradiente termina siendo lo q predijo menos lo q tenia q dar
    - Con sigmoide y entropía cruzada el gradiente en el logit siempre es el residuo. Con MSE, en cambio, queda además multiplicado por una derivada casi nula y la red no corrige.
    - cuando le erra con mucha confianza la perdida crece mas o menos lineal con z pq el log se come la exponencial, asi q la pendiente es casi 1 y no se desvanece
    - Lo que importa es la derivada de la composición y no la de la sigmoide sola. Al simplificar, depende únicamente de cuánto se aleja la probabilidad de la etiqueta, y en ese caso se aleja casi 1.
    - haces la cuenta y se tachan los terminos de la sigmoide, sobrevive nomas sigma(z) menos y, q es grande justo cuando esta muy equivocada
    - queda ŷ − y, no se satura el gradiente
    - Las derivadas se cancelan y queda el residuo.
    - gradiente = predicho menos real
  incorrectas:
    - texto: la sigmoide nunca se satura
      error: creíste que la sigmoide no se satura
    - texto: La derivada de la sigmoide es grande en los extremos, de modo que cuanto más confiada está la red, mayor es la pendiente de la activación y más fuerte resulta la corrección.
      error: creíste que la sigmoide no se satura
    - texto: El gradiente es (ŷ − y)², que es grande.
      error: creíste que la sigmoide no se satura
    - texto: en realidad ahi no es plana, su derivada vale 1
      error: creíste que la sigmoide no se satura
    - el gradiente es ŷ + y
    - El logaritmo duplica la derivada de la sigmoide.
    - dL/dz = p(1-p)
    - Con esa pareja, el gradiente respecto de la preactivación es ŷ − y, que es casi cero si el error es grande.
    - si y=1 y predice 0.01 el gradiente da 0.01
    - queda (y_hat - y) por la derivada de la sigmoide
    - El gradiente es el residuo, igual que con sigmoide y error cuadrático.
    - se cancela la derivada y queda p - y, q ademas tiende a infinito
    - Queda ŷ − y, así que con entropía cruzada el gradiente nunca se desvanece en ninguna capa oculta.
    - creo q el log cancela la sigmoide y el gradiente es siempre 1, acierte o no
    - Cuando la red detecta un error cometido con mucha confianza, el optimizador aumenta automáticamente la tasa de aprendizaje para ese ejemplo y así compensa lo plano de la sigmoide.
    - pq la entropia cruzada eleva el error al cuadrado
    - Donde una función es plana, su gradiente es máximo.
    - el gradiente es igual al valor de la perdida
    - La entropía cruzada reemplaza la sigmoide por una ReLU durante la pasada hacia atrás, y como la ReLU no se satura el gradiente llega completo.
    - es por la regularizacion q empuja los pesos
    - La sigmoide se aplana cuando z es muy grande o muy negativo.
    - sigmoide con entropia cruzada es lo q se usa para clasificacion binaria y equivale a hacer maxima verosimilitud con una bernoulli
    - La salida se interpreta como la probabilidad de la clase 1.
    - si le erra con confianza el gradiente es fuerte
    - Hay que derivar −ln σ(z) y simplificar.
    - porque se equivoco mucho
    - gradiente saturacion logaritmo sigmoide
    - haces la cuenta y se tacha el termino del error, sobrevive nomas la derivada de la sigmoide, q es grande justo cuando la red esta muy segura
    - cuando le erra con confianza la salida queda cerca de 0.5 q es donde la sigmoide tiene mas pendiente, y por eso el gradiente es fuerte
    - el gradiente es fuerte pq se suman todos los ejemplos del batch, ese ejemplo solo aporta casi cero igual q pasaria con el error cuadratico
    - con cualquier perdida pasa lo mismo, la derivada de la activacion de salida nunca entra en la regla de la cadena asi q da igual si esta plana
    - La entropía cruzada recorta la salida para que nunca llegue a la zona plana de la sigmoide.
