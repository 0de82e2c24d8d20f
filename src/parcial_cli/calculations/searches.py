"""How many models a search fits: over subsets of attributes, or over a grid."""

import math
import re
from collections.abc import Sequence
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import MAX_ITEMS
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.steps import added, boxed, joined, note, sentence
from parcial_cli.calculations.framework.tables import table
from parcial_cli.notation.writing import num

_SUBSETS = "hacia adelante: 1 + p(p + 1)/2;  mejor subconjunto: 2^p"
_FITS = "ajustes = (producto de los tamaños de la grilla)·folds"
_NO_NULL = Wrong(
    "no contaste el modelo nulo", "El curso cuenta también el modelo sin atributos: sumá 1.", convention=True
)
_ONE_PER_STEP = Wrong("contaste un modelo por paso", "En cada paso se ajusta un modelo por cada atributo que queda.")
_GRIDS = {
    "una SVM": {"C": "0,1 1 10 100 1000", "gamma": "0,001 0,01 0,1 1 10"},
    "un bosque": {"max_features": "2 4 6 8 10", "min_samples_leaf": "1 2 5 10 20", "max_depth": "4 8 12 16 20"},
    "un gradient boosting": {
        "learning_rate": "0,01 0,03 0,1 0,3 1",
        "max_depth": "1 2 3 4 5",
        "n_estimators": "50 100 200 400 800",
    },
}


def _forward_models(attributes: int, steps: int) -> int:
    """The null model included."""
    return 1 + sum(range(attributes - steps + 1, attributes + 1))


@calculation("subconjuntos", "Modelos que ajusta una selección de atributos", topic="seleccion")
@hints("Mejor subconjunto prueba todas las combinaciones; hacia adelante, solo los atributos que quedan.", _SUBSETS)
@takes("P", readers.count(1, MAX_ITEMS), "la cantidad de atributos")
@example("20")
def _solve_subsets(p: int) -> Working:
    forward, best = _forward_models(p, p), 2**p
    yield sentence("Hacia adelante ajusta el modelo nulo, después p candidatos, después p − 1, y así hasta 1.")
    yield sentence("Mejor subconjunto prueba todo: cada atributo entra o no entra.")
    yield boxed(f"Hacia adelante: 1 + p(p + 1)/2 = 1 + {p}·{p + 1}/2 = {forward}")
    yield boxed(f"Mejor subconjunto: 2^p = 2^{p} = {best}")
    yield note("La búsqueda codiciosa escala mucho mejor, pero no garantiza encontrar el mejor subconjunto.")
    yield Result("adelante", "Modelos que ajusta la selección hacia adelante, hasta el final", forward)
    yield _NO_NULL.giving(forward - 1)
    yield Wrong("contaste todos los subconjuntos", "2^p es mejor subconjunto; hacia adelante agrega de a uno.", best)
    yield _ONE_PER_STEP.giving(p + 1)
    yield Wrong("usaste p(p − 1)/2", "El primer paso prueba los p atributos: va p(p + 1)/2.", forward - p)
    yield Result("mejor", "Modelos que ajusta mejor subconjunto", best)
    yield _NO_NULL.giving(best - 1)
    yield Wrong("contaste la selección hacia adelante", "Mejor subconjunto prueba todos: 2^p.", forward)
    yield Wrong("usaste p² en vez de 2^p", "Cada atributo entra o no: son p factores de 2.", p**2)
    yield Wrong("usaste 2·p en vez de 2^p", "Las opciones de cada atributo se multiplican.", 2 * p)


@variant("subconjuntos", "completa")
def _both(random: Random) -> Variant:
    p = random.randint(5, 24)
    return Variant(
        f"Hay p = {p} atributos candidatos. Contá los modelos que se ajustan, incluido el nulo.",
        work=partial(_solve_subsets, p),
        asks=["adelante", "mejor"],
        first_step=f"Hacia adelante, tras el nulo, el primer paso prueba {p} modelos y el segundo, {p - 1}.",
    )


def _solve_stopped(p: int, steps: int) -> Working:
    fitted = _forward_models(p, steps)
    yield sentence("Se ajusta el modelo nulo y, en cada paso, uno por cada atributo que todavía no entró.")
    yield boxed(f"1 + {added(range(p, p - steps, -1))} = {fitted}")
    yield note(f"Probar todos los subconjuntos de {steps} atributos llevaría {math.comb(p, steps)} ajustes.")
    yield Result("adelante", "¿Cuántos modelos se ajustan, incluido el nulo?", fitted)
    yield _NO_NULL.giving(fitted - 1)
    yield _ONE_PER_STEP.giving(steps + 1)
    yield Wrong("volviste a probar los ya elegidos", "En cada paso queda un candidato menos.", 1 + p * steps)
    yield Wrong("seguiste hasta el final", "Eso es con los p pasos; acá se para antes.", _forward_models(p, p))


@variant("subconjuntos", "hasta-k")
def _stopped(random: Random) -> Variant:
    p, steps = random.randint(8, 60), random.randint(3, 6)
    return Variant(
        f"Una selección hacia adelante parte de {p} atributos candidatos y se detiene cuando eligió {steps}.",
        work=partial(_solve_stopped, p, steps),
        asks=["adelante"],
        first_step=f"Tras el nulo, el primer paso prueba {p} modelos.",
        formula="modelos = 1 + p + (p − 1) + …, con un sumando por paso",
    )


def _read_grid(text: str) -> list[int]:
    return readers.counts(1)(re.sub("[xX×]", ";", text))


@calculation("ajustes", "Ajustes de una búsqueda en grilla", topic="comparacion")
@hints("Cada combinación de hiperparámetros pasa por una validación cruzada completa.", _FITS)
@takes("--grilla", _read_grid, "cuántos valores tiene cada hiperparámetro")
@takes("--folds", readers.count(2), "la cantidad de folds")
@example('--grilla "3 4" --folds 5')
def _solve_fits(sizes: Sequence[int], folds: int) -> Working:
    combinations = math.prod(sizes)
    fits = combinations * folds
    yield _FITS
    yield f"combinaciones = {joined(map(num, sizes), '·')} = {num(combinations)}"
    yield boxed(f"ajustes = {num(combinations)}·{folds} = {num(fits)}")
    yield note("Aparte va el reajuste de la combinación elegida sobre todo el entrenamiento.")
    yield Result("ajustes", "¿Cuántos modelos se ajustan, sin contar el reajuste final?", fits)
    yield Wrong("contaste el reajuste final", "Es uno más, sobre todo el entrenamiento; acá no se cuenta.", fits + 1)
    yield Wrong(
        "sumaste la grilla", "Se prueban todas las combinaciones: los tamaños se multiplican.", sum(sizes) * folds
    )
    yield Wrong("olvidaste los folds", "Cada combinación se ajusta una vez por fold.", combinations)


@variant("ajustes", "grilla")
def _grid(random: Random) -> Variant:
    model, folds = random.choice(list(_GRIDS)), random.choice([3, 4, 5, 10])
    grid = {name: values.split()[: random.randint(2, 5)] for name, values in _GRIDS[model].items()}
    sizes = [len(values) for values in grid.values()]
    return Variant(
        f"Se ajusta {model} con búsqueda en grilla y validación cruzada de {folds} folds.",
        table(["hiperparámetro", "valores"], ([name, "; ".join(values)] for name, values in grid.items())),
        work=partial(_solve_fits, sizes, folds),
        asks=["ajustes"],
        first_step=f"Las combinaciones son {'·'.join(map(str, sizes))}.",
    )
