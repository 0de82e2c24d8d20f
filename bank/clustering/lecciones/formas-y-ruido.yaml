lecciones:
- concepto: formas-y-ruido
  pregunta: clustering-op-casas-junto-al-rio
  maqueta: agrupamiento
  alias: [DBSCAN vs k-means, formas arbitrarias, grupos no convexos, conectividad por densidad, outliers en
    clustering, make_moons]
  dudas:
  - cuándo uso dbscan y cuándo k-means
  - qué método separa anillos o lunas
  - qué hace cada método con un punto atípico
  - dos puntos lejanos pueden quedar en el mismo grupo de dbscan
  - cómo reconozco qué algoritmo hizo cada gráfico
  - cuándo falla dbscan
  pantallas:
  - |
    # El problema
    Querés separar el centro de una ciudad de las casas que bordean su avenida de circunvalación. k-medias no puede:
    corta con una recta, y ninguna recta deja el centro de un lado y todo el anillo del otro.

    # La idea
    k-medias le pregunta a cada punto qué centro tiene más cerca. DBSCAN le pregunta hasta dónde puede llegar con
    saltos cortos, de núcleo en núcleo, como quien cruza un río pisando piedras.

    Cada salto mide ε o menos, pero la cadena puede ser larga y doblar. Dos puntas opuestas del anillo, lejísimos
    entre sí, quedan en el mismo grupo. Y el centro queda aparte, porque en el medio no hay dónde pisar.

    Una casa aislada en el campo tampoco se alcanza: DBSCAN la deja como ruido. k-medias tiene que meterla en un
    grupo, y ella le arrastra el centroide.
  - |
    # Un ejemplo
    Dos anillos y dos atípicos. Compará A con C; el método de B viene más adelante.
    @figura anillos 1
    @lectura
  - |
    # Cómo distinguirlos
    | Qué mirar | k-medias | DBSCAN |
    | le das | K | ε y mpts |
    | formas | compactas y convexas | cualquiera |
    | límites | rectos, aunque corten una forma | por las zonas vacías |
    | atípicos | dentro de un grupo | aparte, como ruido |

    # La trampa
    DBSCAN no gana siempre. Necesita zonas ralas entre los grupos: si dos se tocan, los une. Y usa un solo ε para
    todo, así que le cuesta cuando un grupo es muy apretado y otro muy disperso. Con bollos compactos y parecidos,
    k-medias anda bien y es más fácil de ajustar.
