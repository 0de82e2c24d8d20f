"""Classification metrics, from a confusion matrix or from scores and a threshold."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.arithmetic import ZERO, Vector, ratio, ratio_or_none
from parcial_cli.calculations.framework.declaration import Result, Variant, Worked, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.sampling import distinct, redraw_if
from parcial_cli.calculations.framework.steps import Step, boxed, brief, equals, note, sentence, term
from parcial_cli.calculations.framework.tables import numbered, table
from parcial_cli.notation.writing import num, percent

_PRECISION_AND_RECALL = "precisión = VP/(VP + FP);  recall = VP/(VP + FN)"
_FORMULAS = f"{_PRECISION_AND_RECALL};  F1 = 2·P·R/(P + R)"
_AUC = "AUC = proporción de pares (positivo, negativo) bien ordenados"
_SWAPPED = Wrong(
    "confundiste precisión con recall", "La precisión divide por los marcados; el recall, por los positivos reales."
)
_ACCURACY = Wrong(
    "confundiste precisión con accuracy", "Accuracy cuenta todos los aciertos; la precisión, solo entre los marcados."
)
_STRICT = Wrong("usaste > en vez de ≥", "Un puntaje igual al umbral se predice positivo.")


class Confusion(NamedTuple):
    """A metric with nothing to divide by is 0, as in scikit-learn."""

    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def precision(self) -> Fraction:
        return ratio_or_none(self.tp, self.tp + self.fp) or ZERO

    @property
    def recall(self) -> Fraction:
        return ratio_or_none(self.tp, self.tp + self.fn) or ZERO

    @property
    def f1(self) -> Fraction:
        return ratio_or_none(2 * self.tp, 2 * self.tp + self.fp + self.fn) or ZERO

    @property
    def accuracy(self) -> Fraction:
        return ratio(self.tp + self.tn, sum(self))


def confusion(labels: Sequence[int], flagged: Sequence[bool]) -> Confusion:
    pairs = list(zip(labels, flagged, strict=True))
    return Confusion(*map(pairs.count, [(1, True), (0, True), (1, False), (0, False)]))


def _ordered_pairs(labels: Sequence[int], scores: Vector) -> Fraction:
    """How many (positive, negative) pairs the scores put in order; a tie counts a half."""
    negatives = sorted(score for label, score in zip(labels, scores, strict=True) if not label)
    positives = (score for label, score in zip(labels, scores, strict=True) if label)
    return Fraction(sum(bisect_left(negatives, score) + bisect_right(negatives, score) for score in positives), 2)


def _matrix(cells: Confusion, named: bool) -> Step:
    tp, fp, fn, tn = (
        f"{name} = {n}" if named else str(n) for name, n in zip(("VP", "FP", "FN", "VN"), cells, strict=True)
    )
    return table(["", "predicho +", "predicho −"], [["real +", tp, fn], ["real −", fp, tn]])


@calculation("metricas", "Precisión, recall, F1 y accuracy", topic="bases")
@hints("La precisión mira a los que el modelo marcó; el recall, a los que había que encontrar.", _FORMULAS)
@takes("--vp", readers.count(), "verdaderos positivos")
@takes("--fp", readers.count(), "falsos positivos")
@takes("--fn", readers.count(), "falsos negativos")
@takes("--vn", readers.count(), "verdaderos negativos")
@example("--vp 8 --fp 2 --fn 4 --vn 86")
def _solve_counts(tp: int, fp: int, fn: int, tn: int) -> Working:
    cells = Confusion(tp, fp, fn, tn)
    require(any(cells), "La matriz de confusión está vacía.")
    precision, recall, f1, accuracy = cells.precision, cells.recall, cells.f1, cells.accuracy
    baseline = ratio(max(tp + fn, fp + tn), sum(cells))
    yield _matrix(cells, named=True)
    yield boxed(f"Precisión = VP/(VP + FP) = {tp}/({tp} + {fp}) {equals(precision)}")
    yield boxed(f"Recall = VP/(VP + FN) = {tp}/({tp} + {fn}) {equals(recall)}")
    yield boxed(
        f"F1 = 2·P·R/(P + R) = 2·{term(precision)}·{term(recall)}/({brief(precision)} + {brief(recall)}) {equals(f1)}"
    )
    yield boxed(f"Accuracy = (VP + VN)/n = ({tp} + {tn})/{sum(cells)} {equals(accuracy)}")
    yield note(f"Predecir siempre la clase mayoritaria ya da un accuracy de {percent(baseline, 2)}.")
    if not tp:
        yield note("Donde queda 0/0 la métrica no está definida: se informa 0, como en scikit-learn.")
    specificity = ratio_or_none(tn, tn + fp)
    yield Result("f1", "F1", f1, follows="2 * precision * recall / (precision + recall)")
    yield Wrong("usaste el promedio simple", "F1 es la media armónica: 2·P·R/(P + R).", (precision + recall) / 2)
    yield Wrong("olvidaste el 2 de F1", "Es 2·P·R/(P + R).", f1 / 2)
    yield Wrong("diste accuracy en vez de F1", "F1 no usa los verdaderos negativos.", accuracy)
    yield Result("precision", "Precisión", precision, [_SWAPPED.giving(recall), _ACCURACY.giving(accuracy)])
    yield Result("recall", "Recall", recall)
    yield _SWAPPED.giving(precision)
    yield Wrong("calculaste el recall de los negativos", "Eso es la especificidad, VN/(VN + FP).", specificity)
    yield Result("accuracy", "Accuracy", accuracy)
    yield _ACCURACY.giving(precision)
    yield Wrong("diste la tasa de error", "Accuracy es la proporción de aciertos.", 1 - accuracy)
    yield Wrong("olvidaste los verdaderos negativos", "Los aciertos son VP + VN.", ratio(tp, sum(cells)))


@variants("metricas", {"matriz": False, "en-palabras": True})
def _counts(in_words: bool, random: Random) -> Variant:
    size, tp = random.choice([50, 100, 200]), random.randint(3, 18)
    fp, fn = random.randint(2, 14), random.randint(2, 14)
    cells = Confusion(tp, fp, fn, size - tp - fp - fn)
    redraw_if(fp == fn or cells.tn <= tp)
    story = (
        f"De {size} clientes, {tp + fn} se atrasan (la clase positiva). "
        f"Un modelo marca a {tp + fp}, y acierta con {tp} de ellos."
    )
    statement = [story] if in_words else ["Un clasificador dejó esta matriz de confusión.", _matrix(cells, named=False)]
    return Variant(
        *statement,
        work=partial(_solve_counts, *cells),
        asks=["precision", "recall", "accuracy" if in_words else "f1"],
        first_step=f"Ubicá las cuatro casillas: VP = {tp}, FP = {fp}, FN = {fn} y VN = {cells.tn}.",
        formula=f"{_PRECISION_AND_RECALL};  accuracy = (VP + VN)/n" if in_words else _FORMULAS,
    )


@calculation("umbral", "Métricas con un umbral, y AUC", topic="bases")
@hints("El umbral convierte puntajes en predicciones; de ahí sale la matriz de confusión.", f"{_FORMULAS};  {_AUC}")
@takes("--y", readers.classes(0), "las clases verdaderas: 0 o 1")
@takes("--puntajes", readers.reals, "el puntaje de cada observación")
@takes("--umbral", readers.real, "desde qué puntaje se predice positivo")
@example('--y "0 1 1" --puntajes "0,2 0,4 0,9" --umbral 0,5')
def _solve_threshold(labels: Sequence[int], scores: Vector, threshold: Fraction) -> Working:
    same_length("--y", labels, "--puntajes", scores)
    flagged = [score >= threshold for score in scores]
    cells, strict = confusion(labels, flagged), confusion(labels, [score > threshold for score in scores])
    worked = Worked.of(_solve_counts(*cells))
    outcomes = (
        ("VP" if label else "FP") if flag else ("FN" if label else "VN")
        for label, flag in zip(labels, flagged, strict=True)
    )
    yield sentence(f"Se predice positivo desde el umbral: puntaje ≥ {num(threshold)}.")
    yield numbered({"y": labels, "puntaje": scores, "predicción": map(int, flagged), "es": outcomes})
    yield from worked.steps
    positives, negatives, ordered = sum(labels), labels.count(0), _ordered_pairs(labels, scores)
    for each in worked.results:
        yield each._replace(mistakes=[_STRICT.giving(getattr(strict, each.name)), *each.mistakes])
    auc = ratio_or_none(ordered, positives * negatives)
    yield Result("auc", "AUC (área bajo la curva ROC)", auc)
    if auc is None:
        yield note("Con una sola clase no hay pares que ordenar: el AUC no está definido.")
        return
    at_threshold = (cells.recall + ratio(cells.tn, negatives)) / 2
    yield Wrong("contaste los pares mal ordenados", "Cuentan los pares en que el positivo puntúa más.", 1 - auc)
    yield Wrong("usaste el umbral en el AUC", "El AUC compara los puntajes, no las predicciones.", at_threshold)
    yield _AUC
    yield boxed(f"AUC = {num(ordered)}/({positives}·{negatives}) {equals(auc)}")
    yield note("Un empate cuenta medio par. El AUC no depende del umbral; al azar da 0,5.")


@variants("umbral", {"metricas": ["precision", "recall"], "auc": ["recall", "auc"]})
def _ranking(asks: Sequence[str], random: Random) -> Variant:
    scores = [value / 20 for value in sorted(distinct(random, 8, 1, 19))]
    labels, threshold = [int(random.random() < score) for score in scores], random.choice(scores[2:6])
    cells = confusion(labels, [score >= threshold for score in scores])
    redraw_if(
        not all(cells) or cells.fp == cells.fn or 2 * _ordered_pairs(labels, scores) <= sum(labels) * labels.count(0)
    )
    return Variant(
        f"Un modelo da estos puntajes y predice positivo (y = 1) desde {num(threshold)}, inclusive.",
        table(["puntaje", *scores], [["y", *labels]]),
        work=partial(_solve_threshold, labels, scores, threshold),
        asks=asks,
        first_step=f"Quedan marcadas como positivas las últimas {cells.tp + cells.fp}: contá cuántas lo son de verdad.",
        formula=f"recall = VP/(VP + FN);  {_AUC}" if "auc" in asks else _PRECISION_AND_RECALL,
    )
