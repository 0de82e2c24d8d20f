lecciones:
- concepto: poda
  pregunta: arboles-op-conservar-la-rama
  alias: [pruning, ccp_alpha, cost complexity pruning, alfa de poda, podar un árbol, precio por hoja]
  dudas:
  - qué es el alfa de la poda
  - cómo sé si conviene podar una rama
  - por qué se divide por hojas menos uno
  - qué pasa si subo ccp_alpha
  - cómo se elige alfa con validación cruzada
  - qué árbol queda con alfa cero
  pantallas:
  - |
    # El problema
    En un árbol completo hay ramas que ahorran mucho error, y otras que gastan varias hojas en acomodar dos filas
    raras. Querés podar las segundas: cambiar toda la rama (un subárbol) por una sola hoja. Pero el error de
    entrenamiento nunca mejora al podar, así que no alcanza para decidir.

    # La idea
    Cobrale un alquiler a cada hoja, como Ridge multa los pesos:
    $ costo = C(T) + α·|T|
    T es el árbol; C(T), su error de entrenamiento; |T|, su cantidad de hojas; y α («alfa»; ccp_alpha en
    scikit-learn), el precio de cada una. Te quedás con la versión de menor costo: sobrevive la rama que ahorra más
    de lo que paga.

    Con α = 0 las hojas son gratis y queda el árbol completo. Al subir α solo se pierden hojas, hasta que queda la
    raíz sola: más sesgo y menos varianza.
  - |
    # Un ejemplo
    Una rama de 4 hojas erra 0,1. Si la cambiás por una hoja, erra 0,28. ¿Desde qué α conviene podarla?
    @calc poda --error-hoja 0,28 --error-subarbol 0,1 --hojas 4

    Comprobalo con α = 0,1: la rama cuesta 0,1 + 4·0,1 = 0,5 y la hoja sola, 0,28 + 0,1 = 0,38. Se poda.
  - |
    # Cómo se elige α
    Es un hiperparámetro, así que va por validación cruzada:
    1. En cada ronda, hacé crecer un árbol completo solo con los folds de entrenamiento.
    2. Podalo con cada α candidato y medí el error en el fold de validación.
    3. Quedate con el α de menor error promedio.
    4. Hacé crecer el árbol con todo el entrenamiento y podalo con ese α.

    Si podaras un único árbol, crecido con todas las filas, sus cortes ya habrían visto los folds de validación.

    # La trampa
    Se divide por hojas − 1, no por hojas. Al podar, la rama no desaparece: queda una hoja, que también paga. En el
    ejemplo pasás de 4 a 1, y ahorrás 3 alquileres.
