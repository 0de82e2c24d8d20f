"""Challenges on evaluation, descent, the SVM and leakage."""

from parcial_cli.demos.declaration import TREND, Challenge

CHALLENGES: dict[str, tuple[Challenge, ...]] = {
    "complejidad": (
        Challenge(
            {"grado": 3},
            "grado",
            12,
            "Si el grado sube de 3 a 12, ¿qué pasa con los errores?",
            ("Bajan los dos", "Baja el de entrenamiento y sube el de validación", "Suben los dos"),
            "b",
            "El de entrenamiento llega casi a 0 y el de validación salta de 0,068 a 8,271. Con tanta libertad el "
            "polinomio copia el ruido de estos puntos, que en datos nuevos es otro: sobreajuste.",
        ),
        Challenge(
            {"grado": 1},
            "grado",
            3,
            "Si el grado sube de 1 a 3, ¿qué pasa con el error de validación?",
            TREND,
            "b",
            "Baja de 0,269 a 0,068. La recta no podía seguir la curva: tenía sesgo. Mientras el modelo subajusta, "
            "darle flexibilidad mejora los dos errores.",
        ),
    ),
    "kfold": (
        Challenge(
            {},
            "k",
            10,
            "Si pasás de 5 a 10 folds, ¿cuántas veces se usa cada observación para validar?",
            ("1 vez", "2 veces", "10 veces"),
            "a",
            "Cada observación está en un solo fold: valida 1 vez y entrena en las otras 9 rondas. Lo que crece con k "
            "es la cantidad de ajustes y los datos que ve cada uno.",
        ),
        Challenge(
            {},
            "reparto",
            "al-azar",
            "Hay 5 positivos y 5 folds. Si repartís al azar, ¿puede quedar un fold sin ningún positivo?",
            ("Sí", "No: le toca uno a cada fold"),
            "a",
            "Acá dos folds quedaron sin positivos y otro se llevó 3. Sin positivos ni siquiera se puede medir el "
            "recall: por eso, con una clase rara, se estratifica.",
        ),
    ),
    "umbral": (
        Challenge(
            {},
            "umbral",
            0.2,
            "Si bajás el umbral de 0,5 a 0,2, ¿qué pasa con el recall y la precisión?",
            ("Suben los dos", "Sube la precisión y baja el recall", "Sube el recall y baja la precisión"),
            "c",
            "Marcás a más clientes: el recall pasa de 83 % a 100 %, porque no se escapa ningún atrasado. Pero casi "
            "todos los nuevos marcados pagaban bien, y la precisión cae de 50 % a 16 %.",
        ),
        Challenge(
            {},
            "umbral",
            1,
            "Se atrasan 6 de los 50 clientes. Con umbral 1 no marcás a nadie: ¿qué accuracy queda?",
            ("0 %", "50 %", "88 %"),
            "c",
            "Decir siempre «no» acierta con todos los que pagan bien: 88 %, con recall 0 %. Con clases desparejas, un "
            "accuracy alto no prueba que el modelo sirva.",
        ),
    ),
    "descenso": (
        Challenge(
            {},
            "eta",
            0.5,
            "Cada paso hace x ← x − η·2x. Si η sube de 0,1 a 0,5, ¿qué pasa?",
            ("Llega al mínimo de un solo paso", "Rebota de lado a lado", "Se aleja"),
            "a",
            "Con η = 0,5 el paso resta justo x, y cae en 0. Es una suerte de esta parábola: en general no se conoce "
            "la tasa ideal y hay que probar varias.",
        ),
        Challenge(
            {"eta": 0.9},
            "eta",
            1.1,
            "Con η = 0,9 rebota, pero se acerca al mínimo. ¿Y con η = 1,1?",
            ("Se acerca más rápido", "Rebota siempre a la misma altura", "Se aleja cada vez más"),
            "c",
            "Cada paso multiplica x por −1,2: cruza el mínimo y termina más lejos que antes. El gradiente dice hacia "
            "dónde bajar, no cuánto: una tasa demasiado grande diverge.",
        ),
    ),
    "svm": (
        Challenge(
            {},
            "gamma",
            100,
            "Si γ sube de 0,3 a 100, ¿qué forma toma la frontera?",
            ("Casi una recta", "La misma", "Islas alrededor de los puntos"),
            "c",
            "Con γ grande cada punto influye solo en su entorno y se arma su propia isla. Acierta 100 % en "
            "entrenamiento y 68 % en validación, y los 64 puntos son soportes: sobreajuste.",
        ),
        Challenge(
            {"c": 1},
            "c",
            100,
            "C es la multa por violar el margen. Si sube de 1 a 100, ¿qué pasa con la cantidad de vectores de soporte?",
            TREND,
            "b",
            "Baja de 34 a 22. Como violar el margen sale más caro, el margen se angosta y quedan menos puntos sobre "
            "él o adentro, que son los vectores de soporte.",
        ),
        Challenge(
            {},
            "gamma",
            0.01,
            "Si γ baja de 0,3 a 0,01, la frontera se vuelve casi recta. ¿Qué pasa con la cantidad de vectores de "
            "soporte?",
            TREND,
            "a",
            "Sube de 27 a 44: una frontera tan rígida deja muchos puntos dentro del margen o del lado equivocado. "
            "Tener muchos soportes no prueba sobreajuste: acá hay subajuste.",
        ),
    ),
    "fuga": (
        Challenge(
            {"atributos": 30},
            "atributos",
            3000,
            "Todo es ruido. Si hay 3000 atributos candidatos en vez de 30, ¿qué pasa con el accuracy de elegirlos "
            "antes de partir?",
            TREND,
            "a",
            "Sube de 67 % a 100 %. Entre más candidatos, más coinciden con la etiqueta por casualidad, y también en "
            "las filas de validación, porque la selección las vio. En datos nuevos daría 50 %.",
        ),
        Challenge(
            {"atributos": 30, "elegidos": 5},
            "elegidos",
            30,
            "Si te quedás con los 30 atributos, ¿cuál de las dos cuentas da más accuracy?",
            ("Elegir antes de partir", "Elegir en cada fold", "Dan lo mismo"),
            "c",
            "Las dos dan 50 %. Si se conservan todos, nada se decide mirando las etiquetas de validación. La fuga "
            "venía de esa decisión, no del modelo.",
        ),
    ),
}
