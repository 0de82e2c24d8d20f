lecciones:
- concepto: kernel-rbf
  pregunta: svm-cuenta-rbf
  maqueta: svm
  alias:
  - radial basis function
  - kernel gaussiano
  - función de base radial
  - kernel radial
  - exp(−γ·d²)
  dudas:
  - cómo se calcula el kernel rbf
  - qué significa que el kernel dé cerca de 0
  - la distancia va al cuadrado o no
  - por qué hay que escalar para una svm
  - cómo predice una svm con rbf
  pantallas:
  - |
    # El problema
    Querés una frontera curva, pero no sabés qué atributos inventar. Te sirve una regla general: un caso nuevo debería
    parecerse a los que tiene cerca.

    # La idea
    El kernel RBF (función de base radial) convierte distancia en parecido. Si d es la distancia entre dos puntos x y
    x′, que también se escribe ‖x − x′‖:
    $ K(x, x′) = exp(−γ·d²)
    exp(t) es e ≈ 2,718 elevado a la t. γ («gamma») es un número positivo que elegís vos, y dice qué tan rápido se
    apaga el parecido. Con γ = 0,5:
    | d | 0 | 1 | 2 | 3 |
    | K | 1 | 0,607 | 0,135 | 0,011 |

    Es una campana alrededor de cada punto. Para predecir, cada vector de soporte empuja hacia su clase con la fuerza
    de su coeficiente por K: los cercanos deciden, y los lejanos casi no se oyen.
  - |
    # Un ejemplo
    Entre (1; 2) y (2; 3), con γ = 0,5: restá, elevá al cuadrado y sumá.
    @calc rbf "1 2" "2 3" --gamma 0,5

    # La trampa
    No saques la raíz: va d², no d. Y si K te da más de 1, perdiste el signo menos.

    Además, hay que escalar. Si dos personas difieren en 30 años y en 1000 pesos, d² = 900 + 1 000 000: la edad no
    cuenta. Estandarizá, con la media y el desvío del entrenamiento.
