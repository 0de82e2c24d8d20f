"""Topics, kinds and tags: their titles, and the names people call them by."""

import unicodedata
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from parcial_cli.errors import UserError

TOPIC_TITLES = {
    "bases": "Bases",
    "aprendizaje": "El problema de aprendizaje",
    "arboles": "Árboles",
    "bagging": "Bagging y bosques",
    "boosting": "Boosting",
    "svm": "SVM",
    "redes": "Redes neuronales",
    "cnn": "Redes convolucionales",
    "clustering": "Clustering",
    "pca": "PCA",
    "embeddings": "Embeddings",
    "seleccion": "Selección de atributos",
    "comparacion": "Comparación de modelos",
}
ONLY_WHEN_NAMED = frozenset({"aprendizaje"})

KIND_TITLES = {
    "vf": "verdadero o falso",
    "abierta": "abierta",
    "opciones": "opciones",
    "cuenta": "cuenta",
    "formula": "fórmula",
    "codigo": "código",
    "figura": "figura",
}

OFFICIAL, TRICKY, DESIGN = "oficial", "dificil", "diseno"
MULTI_STEP, BEYOND_NOTES = "varios-pasos", "fuera-de-apuntes"

_TOPIC_ALIASES = {
    "bases": "base basico basicos fundamentos",
    "aprendizaje": "teoria generalizacion el-problema-de-aprendizaje",
    "arboles": "arbol arboles-de-decision tree trees cart",
    "bagging": "rf random-forest random-forests bosque bosques bosque-aleatorio bagging-y-bosques",
    "boosting": "adaboost gradient-boosting xgboost stacking gb",
    "svm": "svms svc kernel vectores-de-soporte",
    "redes": "red redes-neuronales red-neuronal nn mlp",
    "cnn": "cnns convolucionales redes-convolucionales convolucion",
    "clustering": "agrupamiento cluster clusters kmeans k-means kmedias k-medias dbscan jerarquico",
    "pca": "acp componentes-principales",
    "embeddings": "embedding",
    "seleccion": "seleccion-de-atributos atributos feature-selection",
    "comparacion": "comparacion-de-modelos ajuste produccion",
}
_KIND_ALIASES = {
    "vf": "v/f v-f verdadero-falso verdadero-o-falso",
    "abierta": "abiertas",
    "opciones": "opcion multiple-choice choice",
    "cuenta": "cuentas calculo calculos",
    "formula": "formulas",
    "codigo": "codigos",
    "figura": "figuras grafico graficos",
}


def slug(name: str) -> str:
    """A name without case, accents or spaces: how typed names are compared."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return "-".join(letters.replace("_", " ").split())


def topic_title(topic: str) -> str:
    return TOPIC_TITLES.get(topic, topic.replace("-", " ").capitalize())


def form_title(form: str) -> str:
    """Of a kind, or of design questions."""
    return "diseño" if form == DESIGN else KIND_TITLES.get(form, form)


def nearest(name: str, known: Collection[str], cutoff: float = 0.6) -> str | None:
    """The one that was probably meant."""
    spellings = {slug(each): each for each in known}
    near = get_close_matches(slug(name[:80]), spellings, n=1, cutoff=cutoff)
    return spellings[near[0]] if near else None


def resolve(name: str, known: Collection[str], what: str, aliases: Mapping[str, str] | None = None) -> str:
    """The member of `known` that `name` means; `what` is its noun with the article, such as "el tema"."""
    if name in known:
        return name
    spellings = {alias: key for key, names in (aliases or {}).items() if key in known for alias in names.split()}
    spellings |= {slug(key): key for key in known}
    if slug(name) in spellings:
        return spellings[slug(name)]
    if near := nearest(name, spellings):
        advice = f" ¿Quisiste decir «{spellings[near]}»?"
    else:
        advice = f" Hay: {', '.join(known)}." if 0 < len(known) <= 25 else ""
    raise UserError(f"No existe {what} «{name[:60]}».{advice}")


def resolve_topic(name: str, known: Collection[str]) -> str:
    return resolve(name, known, "el tema", _TOPIC_ALIASES)


def near_topic(name: str, known: Collection[str]) -> bool:
    """Whether it is a topic misspelt, rather than something to search for."""
    return nearest(name, known, cutoff=0.85) is not None


def resolve_kind(name: str) -> str:
    return resolve(name, KIND_TITLES, "el tipo", _KIND_ALIASES)
