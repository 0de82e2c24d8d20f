"""Challenges on clustering, PCA and embeddings."""

from parcial_cli.demos.declaration import TREND, Challenge

CHALLENGES: dict[str, tuple[Challenge, ...]] = {
    "agrupamiento": (
        Challenge(
            {"datos": "anillos"},
            "metodo",
            "dbscan",
            "k-medias no separa estos dos anillos. ¿Los separa DBSCAN?",
            ("Sí", "No: tienen el mismo centro"),
            "a",
            "DBSCAN no usa centros: avanza de vecino en vecino mientras haya densidad, y entre los anillos hay un "
            "hueco. k-medias, con dos centroides, solo puede cortar con una recta.",
        ),
        Challenge(
            {"datos": "nubes", "k": 3},
            "k",
            6,
            "Hay 3 nubes. Si le pedís 6 grupos a k-medias, ¿qué pasa con la inercia?",
            TREND,
            "b",
            "Baja de 9,4 a 5,4, aunque los grupos sean peores: con más centroides, cada punto tiene uno más cerca. "
            "Por eso K no se elige por la menor inercia.",
        ),
        Challenge(
            {"metodo": "dbscan"},
            "eps",
            1.5,
            "Si el radio ε sube de 0,5 a 1,5, ¿qué pasa con la cantidad de grupos?",
            TREND,
            "b",
            "Queda 1 solo. El radio ya cruza el hueco entre el núcleo y el arco, y todo lo que se conecta por puntos "
            "núcleo es un mismo grupo.",
        ),
    ),
    "dbscan": (
        Challenge(
            {},
            "eps",
            1.5,
            "D está en 5 y su vecino más cercano, C, en 3. Si ε baja de 2 a 1,5, ¿qué es D?",
            ("Núcleo", "Frontera", "Ruido"),
            "c",
            "D era frontera porque el núcleo C lo alcanzaba. Con ε = 1,5 queda solo en su vecindad: ni junta mpts "
            "puntos ni tiene un núcleo cerca.",
        ),
        Challenge(
            {"punto": "F"},
            "mpts",
            4,
            "E, F y G forman un grupo. Si mpts sube de 3 a 4, ¿qué es F?",
            ("Núcleo", "Frontera", "Ruido"),
            "c",
            "Cada uno de los tres junta solo 3 puntos, contándose, así que ninguno es núcleo. Sin un núcleo cerca "
            "tampoco hay frontera: el grupo entero pasa a ser ruido.",
        ),
        Challenge(
            {},
            "eps",
            4,
            "Si ε sube de 2 a 4, ¿cuántos grupos quedan?",
            ("1", "2", "3"),
            "a",
            "D pasa a ser núcleo y alcanza a E, que está justo a distancia 4: los dos grupos se unen. H sigue siendo "
            "ruido, y el ruido no cuenta como grupo.",
        ),
    ),
    "pca": (
        Challenge(
            {"angulo": 30},
            "angulo",
            120,
            "A 30° está PC1, con el 84 % de la varianza. Si girás la recta 90°, ¿qué parte captura?",
            ("0 %", "16 %", "84 %"),
            "b",
            "Captura el 16 %, justo lo que faltaba: es PC2. Las varianzas de dos direcciones perpendiculares del "
            "plano siempre suman el total.",
        ),
        Challenge(
            {"angulo": 0},
            "angulo",
            180,
            "Si girás la dirección media vuelta, de 0° a 180°, ¿qué pasa con la varianza de los scores?",
            TREND,
            "c",
            "Sigue en 0,77: es la misma recta, y los scores solo cambian de signo. Por eso el signo de una componente "
            "es arbitrario.",
        ),
    ),
    "componentes": (
        Challenge(
            {"m": 3},
            "datos",
            "independientes",
            "Con atributos correlacionados, 3 componentes llegan al 85 %. Si son independientes, ¿cuántas hacen falta?",
            ("Menos", "Las mismas", "Más"),
            "c",
            "Hacen falta 7. PCA comprime aprovechando lo que los atributos repiten; si no repiten nada, todas las "
            "componentes explican más o menos lo mismo.",
        ),
        Challenge(
            {"m": 1},
            "datos",
            "sin-escalar",
            "Si no estandarizás y un atributo queda en una escala diez veces mayor, ¿qué pasa con la parte que "
            "explica PC1?",
            TREND,
            "a",
            "Sube de 46,1 % a 95 %, y es un espejismo: PC1 copia al atributo de números más grandes. La varianza "
            "depende de las unidades, y por eso antes se estandariza.",
        ),
    ),
    "coseno": (
        Challenge(
            {"b": "león"},
            "largo",
            1.5,
            "Si estirás «auto» a 1,5 veces su largo, ¿qué pasa con su coseno con «león»?",
            TREND,
            "c",
            "Sigue en 0,217, aunque la distancia pasa de 5,39 a 7,07. El coseno divide por los largos: solo mide el "
            "ángulo.",
        ),
        Challenge(
            {},
            "b",
            "gato",
            "«auto» es (4; 2) y «gato», (−1,5; 3). ¿Cuánto da su coseno?",
            ("−1", "0", "1"),
            "b",
            "El producto interno es 4·(−1,5) + 2·3 = 0: son perpendiculares. Coseno 0 es no tener nada en común; −1 "
            "sería apuntar en sentidos opuestos.",
        ),
    ),
}
