tema: arboles
ficha:
  titulo: Árboles de decisión
  idea: >-
    Con preguntas del tipo «¿xⱼ ≤ s?», el árbol divide el espacio en cajas. En cada una predice un único valor: la
    clase más frecuente o, en regresión, el promedio.
  analogia: >-
    Es el «¿Quién es quién?»: en cada turno hacés la pregunta que más despeja el tablero, sin planear las siguientes.
    Si seguís hasta que queda una sola cara, identificaste a esa persona, pero no aprendiste una regla.
  formulas:
    - Gini = 1 − Σ pₖ²
    - entropía = −Σ pₖ·log₂ pₖ    (en bits)
    - tasa de error = 1 − máx pₖ
    - Δ = I(padre) − (n_izq/n)·I(izq) − (n_der/n)·I(der)
    - "poda: Cα(T) = C(T) + α·|T|    (|T| = cantidad de hojas)"
  tablas:
    - titulo: Tres impurezas, tres números
      columnas: [Nodo, Gini, Entropía, Tasa de error]
      filas:
        - [14 y 0 (puro), 0, 0, 0]
        - [9 y 5, "0,4592", "0,9403", "0,3571"]
        - [7 y 7 (máximo con dos clases), "0,5", 1, "0,5"]
  saber:
    - >-
      Crece desde la raíz en forma codiciosa: recorre atributos y umbrales y toma la mayor Δ. Nada asegura que resulte
      el mejor árbol posible.
    - >-
      Ponderar a los hijos hace que mejorar el nodo sea mejorar el árbol completo. Con un padre (8; 8), partir en (6;
      2) y (2; 6) da Δ = 0,125 con Gini; en (4; 0) y (4; 8), 0,167, y gana. Un hijo suelto puede ser más impuro que su
      padre.
    - >-
      «Ganancia de información» es el nombre de Δ medida con entropía. Si los hijos quedan puros, vale toda la
      entropía del padre.
    - >-
      Solo importa el orden: estandarizar, cambiar de unidad o aplicar logaritmo reparte igual las filas de
      entrenamiento. Con el logaritmo, un punto nuevo cercano al umbral sí podría cambiar de lado.
    - >-
      Sin límites llega a error 0 en entrenamiento (salvo filas idénticas con distinta etiqueta): poco sesgo, mucha
      varianza. Otra muestra puede cambiarle hasta la raíz, así que no la leas como un descubrimiento.
    - >-
      Subir max_depth lo agranda; subir min_samples_leaf o ccp_alpha lo achica. α es lo que cada hoja tiene que
      ahorrar de error para quedarse: con 0 no se poda. Se elige por CV, repitiendo la poda en cada fold.
    - >-
      Podar después supera a frenar temprano cuando un corte flojo abre paso a otros muy buenos, como en XOR: la poda
      valora la rama completa.
    - >-
      Según el curso, el log n de O(p·n·log n) sale de ordenar los atributos al comienzo, no de la altura. Los hijos
      heredan ese orden y cada nivel cuesta lineal; volver a ordenar nodo por nodo llevaría a O(p·n·log² n).
  trampa: >-
    Festejar un R² de 0,9997 calculado en las filas del ajuste. Con 2371 hojas para 2400 filas, el árbol guardó las
    respuestas; falta medirlo en datos que no vio.
  maquetas: [corte, impureza]
