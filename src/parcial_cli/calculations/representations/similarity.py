"""Similarity between vectors (cosine) and between sets (Jaccard)."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.arithmetic import Vector, dot, ratio, sqrt, squared_norm
from parcial_cli.calculations.framework.declaration import Result, Variant, Worked, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.sampling import integers, redraw_if
from parcial_cli.calculations.framework.steps import (
    boxed,
    brief,
    equals,
    joined,
    note,
    products,
    sentence,
    squares,
    term,
    vec,
)
from parcial_cli.calculations.framework.tables import table
from parcial_cli.notation.writing import is_short, num

_COSINE = "cos(a, b) = a·b/(‖a‖·‖b‖)"
_JACCARD = "J = |A ∩ B|/|A ∪ B|"
_DISTANCE = Wrong("diste la distancia", "Eso es 1 menos la similitud; acá se pide la similitud.", convention=True)
_WORDS = [("gato", "perro", "tigre"), ("auto", "moto", "tren"), ("mate", "té", "café"), ("río", "lago", "mar")]
_FEATURES = ["edad", "ingreso", "deuda", "zona", "hijos", "cuotas", "saldo", "mora", "rubro", "plazo"]


def cosine(a: Vector, b: Vector) -> Fraction:
    return dot(a, b) / sqrt(squared_norm(a) * squared_norm(b))


def _working(a: Vector, b: Vector) -> Working:
    inner, first, second = dot(a, b), squared_norm(a), squared_norm(b)
    yield f"a·b = {products(a, b)} {equals(inner)}"
    yield f"‖a‖² = {squares(a)} {equals(first)}"
    yield f"‖b‖² = {squares(b)} {equals(second)}"
    yield boxed(f"cos = {brief(inner)}/√({term(first)}·{term(second)}) {equals(cosine(a, b))}")


@calculation("coseno", "Similitud coseno", topic="embeddings")
@hints("El coseno compara hacia dónde apuntan dos vectores, sin importar cuánto miden.", _COSINE)
@takes("A", readers.reals, "el primer vector")
@takes("B", readers.reals, "el segundo vector")
@example('"1 1" "2 0"')
def _solve_cosine(a: Vector, b: Vector) -> Working:
    same_length("A", a, "B", b)
    require(any(a) and any(b), "El vector cero no tiene dirección: su coseno no está definido.")
    inner, first, second, value = dot(a, b), squared_norm(a), squared_norm(b), cosine(a, b)
    meaning = "1 es la misma dirección; 0, perpendiculares; −1, opuestas. El largo de los vectores no influye."
    yield _COSINE
    yield from _working(a, b)
    yield note(meaning)
    yield Result("coseno", "Similitud coseno", value)
    yield _DISTANCE.giving(1 - value)
    yield Wrong("no dividiste por las normas", "Eso es el producto interno: falta dividir por ‖a‖·‖b‖.", inner)
    yield Wrong(
        "olvidaste la raíz en las normas", "Una norma es la raíz de la suma de cuadrados.", inner / (first * second)
    )
    yield Wrong("sumaste las normas", "Las normas se multiplican.", inner / (sqrt(first) + sqrt(second)))


def _is_oblique(a: Vector, b: Vector) -> bool:
    """Nearly parallel vectors would make a guessed 1 right."""
    return abs(cosine(a, b)) < 0.96


@variant("coseno", "par")
def _pair(random: Random) -> Variant:
    size = random.randint(2, 3)
    a, b = integers(random, size, -2, 4), integers(random, size, -2, 4)
    redraw_if(min(squared_norm(a), squared_norm(b)) < 2 or not _is_oblique(a, b))
    return Variant(
        f"Dos palabras tienen los embeddings a = {vec(a)} y b = {vec(b)}.",
        work=partial(_solve_cosine, a, b),
        asks=["coseno"],
        first_step=f"El producto interno es {products(a, b)}.",
    )


def _solve_nearest(names: Sequence[str], vectors: Sequence[Vector]) -> Working:
    yield _COSINE
    parts = ("primera", "segunda")
    for part, name, other in zip(parts, names[1:], vectors[1:], strict=True):
        yield sentence(f"Con a = «{names[0]}» y b = «{name}»:")
        yield from _working(vectors[0], other)
        similarity = Worked.of(_solve_cosine(vectors[0], other)).result("coseno")
        yield similarity._replace(name=part, prompt=f"Similitud coseno entre «{names[0]}» y «{name}»")
    best = 1 if cosine(vectors[0], vectors[1]) > cosine(vectors[0], vectors[2]) else 2
    yield note(f"Gana «{names[best]}», la de mayor coseno: importa la dirección, no el largo.")
    yield Result("parecida", "¿Cuál se le parece más?", best, follows=parts, kind="choice", options=names[1:])


@variant("coseno", "mas-parecida")
def _nearest(random: Random) -> Variant:
    names, vectors = random.choice(_WORDS), [integers(random, 2, -1, 5) for _ in range(3)]
    word, first, second = vectors
    redraw_if(min(map(squared_norm, vectors)) < 2 or abs(cosine(word, first) - cosine(word, second)) < 0.05)
    redraw_if(not (_is_oblique(word, first) and _is_oblique(word, second)))
    return Variant(
        f"Buscá, con la similitud coseno, la palabra más parecida a «{names[0]}».",
        table(["palabra", "embedding"], zip(names, map(vec, vectors), strict=True)),
        work=partial(_solve_nearest, names, vectors),
        asks=["primera", "segunda", "parecida"],
        first_step=f"El primer producto interno es {products(word, first)}.",
    )


def _braced(items: Collection[str]) -> str:
    return "{" + joined(sorted(items), ", ") + "}"


def _read_set(text: str) -> Sequence[str]:
    items = readers.words(text)
    is_indicator = len(items) > len(set(items)) and set(items) <= {"0", "1"}
    require(not is_indicator, "Parece un vector de ceros y unos: escribí los elementos, o las posiciones de los unos.")
    return items


@calculation("jaccard", "Índice de Jaccard entre dos subconjuntos", topic="seleccion")
@hints("De todos los atributos que aparecen en algún subconjunto, qué parte está en los dos.", _JACCARD)
@takes("A", _read_set, "los elementos del primer conjunto")
@takes("B", _read_set, "los del segundo")
@example('"a b c" "b c d"')
def _solve_jaccard(first: Sequence[str], second: Sequence[str]) -> Working:
    a, b = set(first), set(second)
    require(a or b, "Los dos conjuntos están vacíos: el índice no está definido.")
    shared = len(a & b)
    value = ratio(shared, len(a | b))
    yield _JACCARD
    yield f"A ∩ B = {_braced(a & b)}"
    yield f"A ∪ B = {_braced(a | b)}"
    yield boxed(f"J = {shared}/{len(a | b)} {'=' if is_short(value) else '≈'} {num(value)}")
    yield note("Va de 0 (nada en común) a 1 (iguales). Dice si la selección es estable, no si es buena.")
    yield Result("jaccard", "Índice de Jaccard (la similitud)", value)
    yield _DISTANCE.giving(1 - value)
    yield Wrong(
        "contaste dos veces los comunes", "En la unión, cada elemento cuenta una vez.", ratio(shared, len(a) + len(b))
    )
    yield Wrong("no dividiste por la unión", "Eso es |A ∩ B|: falta dividir por |A ∪ B|.", Fraction(shared))
    for size in {len(a), len(b)} - {0}:
        yield Wrong("dividiste por un solo conjunto", "Abajo va la unión de los dos.", ratio(shared, size))


@variant("jaccard", "dos-remuestras")
def _selections(random: Random) -> Variant:
    a, b = (random.sample(_FEATURES, random.randint(3, 6)) for _ in range(2))
    redraw_if(set(a) == set(b))
    return Variant(
        f"Un método de selección de atributos se corre en dos remuestras y elige:\nA = {_braced(a)}\nB = {_braced(b)}",
        work=partial(_solve_jaccard, a, b),
        asks=["jaccard"],
        first_step=f"Los que están en los dos son {_braced({*a} & {*b})}.",
    )
