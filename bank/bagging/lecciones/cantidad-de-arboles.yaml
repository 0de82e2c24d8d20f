lecciones:
- concepto: cantidad-de-arboles
  pregunta: bagging-op-curva-oob
  maqueta: varianza
  alias:
  - n_estimators de un bosque
  - number of trees
  - tamaño del bosque
  - B en random forest
  - meseta del error
  dudas:
  - un random forest sobreajusta con muchos árboles
  - cuántos árboles pongo en el bosque
  - por qué el error deja de bajar al agregar árboles
  - qué pierdo si pongo árboles de más
  - el oob subió un poquito es sobreajuste
  pantallas:
  - |
    # El problema
    Con más profundidad, un árbol termina sobreajustando. ¿Pasa lo mismo si llevás un bosque de 100 árboles a 10 000?

    # La idea
    No. Un árbol nuevo no mira lo que hicieron los otros ni intenta ajustar mejor el entrenamiento: es una opinión
    más, salida de la misma receta. Es como encuestar a más gente: el resultado se afina, no se deforma.

    Llamá B a la cantidad de árboles (n_estimators en scikit-learn).
    - El sesgo del promedio es el de un árbol, valga lo que valga B.
    - La varianza es ρ·σ² + (1 − ρ)·σ²/B. Como B solo aparece dividiendo, al crecer la achica, cada vez menos, hasta
    el piso ρ·σ².

    Nada sube con B. En promedio, el error con datos nuevos baja y se aplana.
  - |
    La varianza del bosque al sumar árboles, con σ² = 4 y ρ = 0,3.
    @maqueta varianza b=200 rho=0,3
    @lectura
  - |
    # Cómo se elige B
    Mirá el error out-of-bag mientras sumás árboles. Suponé que da esto:
    | Árboles | 10 | 50 | 200 | 500 | 1000 |
    | Error OOB | 0,190 | 0,135 | 0,121 | 0,122 | 0,120 |

    Desde 200 ya es una meseta. Seguir no daña, pero cuesta: cinco veces más árboles son cinco veces más tiempo y
    memoria para el mismo error. Si querés mejorar, tocá otra cosa, como mtry.

    # La trampa
    Leer el paso de 0,121 a 0,122 como el comienzo del sobreajuste. Es el temblor del sorteo, no una tendencia.

    Tampoco concluyas que un bosque no puede sobreajustar: con datos ruidosos y árboles profundos, puede. Lo que no lo
    causa es la cantidad de árboles.
