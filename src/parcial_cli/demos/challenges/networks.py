"""Challenges on dense and convolutional networks."""

from parcial_cli.demos.declaration import TREND, Challenge

CHALLENGES: dict[str, tuple[Challenge, ...]] = {
    "forward": (
        Challenge(
            {"x1": -2, "x2": 1},
            "x1",
            -3,
            "Las dos z son negativas. Si x₁ baja de −2 a −3, ¿qué pasa con la salida y?",
            TREND,
            "c",
            "Sigue en 0,5, que es el bias de la salida. Las z bajan, pero ReLU las lleva a 0 igual: una unidad "
            "apagada no transmite cambios, y tampoco gradiente.",
        ),
        Challenge(
            {},
            "activacion",
            "identidad",
            "Si sacás la ReLU y dejás la identidad, ¿qué función de x₁ y x₂ calcula la red?",
            ("Una lineal", "Una cuadrática", "Una con quiebres"),
            "a",
            "Queda y = −x₁ + 2·x₂ − 0,5. Componer capas lineales da otra función lineal: sin activación, apilar capas "
            "no agrega nada.",
        ),
    ),
    "densa": (
        Challenge(
            {},
            "salidas",
            4,
            "La última capa oculta tiene 8 unidades. Si agregás una salida, ¿cuántos parámetros se suman?",
            ("1", "8", "9"),
            "c",
            "El total pasa de 499 a 508. La unidad nueva lleva un peso por cada una de las 8 que recibe, más su bias.",
        ),
        Challenge(
            {},
            "entradas",
            30,
            "La primera capa oculta tiene 16 unidades. Si las entradas pasan de 20 a 30, ¿cuántos parámetros se suman?",
            ("10", "160", "170"),
            "b",
            "El total pasa de 499 a 659. Cada entrada nueva se conecta con las 16 unidades, y no trae bias: los "
            "biases son de las unidades.",
        ),
    ),
    "filtro": (
        Challenge(
            {"posicion": 5},
            "posicion",
            7,
            "En la posición 7 la ventana cubre solo unos. ¿Cuánto da ahí el filtro?",
            ("0", "3", "9"),
            "a",
            "Da 0: el filtro suma su columna derecha y resta la izquierda. No responde al brillo sino al cambio de "
            "izquierda a derecha: detecta bordes verticales.",
        ),
        Challenge(
            {},
            "padding",
            1,
            "La imagen es de 6×6 y el filtro, de 3×3. Con padding 1, ¿cuánto mide el lado de la salida?",
            ("5", "6", "8"),
            "b",
            "Mide 6, como la imagen. El padding agrega una fila o columna de ceros de cada lado, y eso devuelve las 2 "
            "que se perdían.",
        ),
    ),
    "conv": (
        Challenge(
            {},
            "lado",
            32,
            "Si el lado de la imagen pasa de 16 a 32, ¿qué pasa con los parámetros de la capa?",
            ("Se duplican", "Se cuadruplican", "No cambian"),
            "c",
            "Siguen siendo 448. El mismo filtro se usa en todas las posiciones: una imagen más grande agranda la "
            "salida, no los pesos.",
        ),
        Challenge(
            {},
            "stride",
            2,
            "Con d = 16, r = 3 y sin padding, el lado de la salida es 14. ¿Cuánto es con stride 2?",
            ("7", "8", "12"),
            "a",
            "Es 7. La ventana salta de a 2, y la columna que sobra al final no alcanza para otro salto: por eso la "
            "fórmula redondea hacia abajo.",
        ),
        Challenge(
            {},
            "filtros",
            32,
            "Si los filtros pasan de 16 a 32, ¿qué pasa con los parámetros de la capa?",
            ("Se duplican", "Se cuadruplican", "No cambian"),
            "a",
            "Pasan de 448 a 896. Cada filtro tiene sus propios pesos y su bias, y aporta un mapa a la salida.",
        ),
    ),
}
