"""Challenges on trees and their ensembles."""

from parcial_cli.demos.declaration import TREND, Challenge

CHALLENGES: dict[str, tuple[Challenge, ...]] = {
    "corte": (
        Challenge(
            {"umbral": 7.5},
            "umbral",
            1.5,
            "Con el umbral en 1,5, el hijo izquierdo queda puro. ¿Qué pasa con la reducción de impureza Δ?",
            TREND,
            "b",
            "Baja de 0,255 a 0,038. Cada hijo pesa según su tamaño: el puro tiene 1 de los 14 puntos, y el otro queda "
            "casi tan mezclado como el padre.",
        ),
        Challenge(
            {"umbral": 7.5},
            "impureza",
            "entropia",
            "Con Gini gana el umbral 7,5. Si medís con entropía, ¿cuál gana?",
            ("Uno menor", "El mismo", "Uno mayor"),
            "b",
            "Δ cambia de escala, de 0,255 a 0,408, pero gana el mismo umbral. Las dos medidas premian hijos puros y "
            "suelen coincidir, aunque no siempre.",
        ),
    ),
    "impureza": (
        Challenge(
            {"a": 6, "b": 2},
            "b",
            18,
            "El nodo tiene 6 A y 2 B. Si pasa a tener 6 A y 18 B, ¿cómo queda el Gini?",
            ("Más alto", "Más bajo", "Igual"),
            "c",
            "Vuelve a 0,375. Antes la minoría era un cuarto del nodo, y ahora también. La impureza solo mira las "
            "proporciones: no importa el tamaño ni qué clase domina.",
        ),
        Challenge(
            {"a": 6, "b": 2},
            "b",
            6,
            "Si el nodo queda con 6 A y 6 B, ¿cuánto vale el Gini?",
            ("0", "0,5", "1"),
            "b",
            "Mitad y mitad es la peor mezcla de dos clases, y ahí el Gini vale 0,5. La que llega a 1 es la entropía, "
            "medida en bits.",
        ),
    ),
    "varianza": (
        Challenge(
            {"b": 10},
            "b",
            500,
            "Con 10 árboles la varianza del promedio es 2,2. ¿Cuánto da con 500?",
            ("Casi 0", "Cerca de 1", "Cerca de 2"),
            "c",
            "Da 2,004. Promediar solo achica la parte en que los árboles difieren. Lo que comparten, ρσ² = 2, es un "
            "piso que no se va con más árboles.",
        ),
        Challenge(
            {"b": 100},
            "rho",
            0.1,
            "Con 100 árboles la varianza es 2,02. Si la correlación ρ baja de 0,5 a 0,1, ¿cuánto da?",
            ("Cerca de 0,4", "Cerca de 2", "Cerca de 4"),
            "a",
            "Da 0,436: bajar ρ baja el piso. Por eso el random forest sortea atributos en cada corte, para que sus "
            "árboles se parezcan menos.",
        ),
        Challenge(
            {"b": 1, "rho": 1},
            "b",
            100,
            "Con ρ = 1, si pasás de 1 árbol a 100, ¿qué pasa con la varianza?",
            TREND,
            "c",
            "Sigue en 4. Con ρ = 1 todos los árboles se equivocan igual, y promediar copias no cancela nada.",
        ),
    ),
    "bootstrap": (
        Challenge(
            {"n": 10},
            "n",
            60,
            "Se sortean n de n observaciones, con reposición. Con n = 60, ¿qué parte queda afuera, en promedio?",
            ("Cerca del 5 %", "Cerca del 37 %", "Cerca del 63 %"),
            "b",
            "Queda afuera el 36,5 %. Hay más sorteos, pero en cada uno es más difícil salir: (1 − 1/n)ⁿ tiende a 1/e, "
            "el 36,8 %.",
        ),
        Challenge(
            {},
            "muestra",
            2,
            "En esta muestra quedaron afuera 9 de 30. En la del árbol siguiente, ¿quedan afuera las mismas?",
            ("Sí: son las de validación", "No: cada árbol deja otras"),
            "b",
            "Ahora quedaron afuera 12. Cada árbol hace su propio sorteo, así que cada observación se valida con los "
            "árboles que no la vieron: eso es el error OOB.",
        ),
    ),
    "boosting": (
        Challenge(
            {"etapas": 20},
            "etapas",
            500,
            "Si pasás de 20 a 500 etapas, ¿qué pasa con los errores?",
            ("Bajan los dos", "Se estancan los dos", "Baja el de entrenamiento y sube el de validación"),
            "c",
            "El de entrenamiento cae a 0,037 y el de validación sube de 0,251 a 0,363: en los residuos ya casi solo "
            "quedaba ruido. A diferencia de bagging, acá sumar árboles sí puede sobreajustar.",
        ),
        Challenge(
            {"etapas": 20},
            "eta",
            0.05,
            "Con η = 0,3 conviene parar en la etapa 23. Con η = 0,05, ¿cuándo conviene?",
            ("Antes", "En la misma etapa", "Después"),
            "c",
            "En la etapa 146. Cada stump corrige una parte más chica del residuo, y hacen falta más para llegar a lo "
            "mismo: η y la cantidad de etapas se eligen juntas.",
        ),
    ),
}
