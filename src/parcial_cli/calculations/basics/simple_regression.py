"""The least-squares line."""

from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.arithmetic import (
    Vector,
    centred,
    dot,
    mean,
    ratio_or_none,
    squared_deviations,
    squared_norm,
    total,
)
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.sampling import distinct, integers, redraw_if
from parcial_cli.calculations.framework.steps import boxed, brief, equals, note, term
from parcial_cli.calculations.framework.tables import numbered, table
from parcial_cli.notation.writing import num

_FORMULA = "pendiente = Σ (x − x̄)(y − ȳ)/Σ (x − x̄)²;  ordenada = ȳ − pendiente·x̄"


@calculation("minimos-cuadrados", "Recta de mínimos cuadrados", topic="aprendizaje")
@hints("La pendiente compara cuánto varían juntas x e y con cuánto varía x; la recta pasa por las medias.", _FORMULA)
@takes("--x", readers.reals, "los valores del atributo")
@takes("--y", readers.reals, "las respuestas")
@example('--x "1 2 3" --y "2 3 5"')
def _solve(xs: Vector, ys: Vector) -> Working:
    same_length("--x", xs, "--y", ys)
    require(len(set(xs)) > 1, "La pendiente no está definida: --x necesita al menos dos valores distintos.")
    dx, dy, mean_x, mean_y = centred(xs), centred(ys), mean(xs), mean(ys)
    crossed, spread = dot(dx, dy), squared_deviations(xs)
    slope = crossed / spread
    intercept = total((mean_y, -slope * mean_x))
    rule = f"{constant(mean_y)} - pendiente * {constant(mean_x)}"
    crossings = [a * b for a, b in zip(dx, dy, strict=True)]
    yield _FORMULA
    yield f"x̄ {equals(mean_x)};  ȳ {equals(mean_y)}"
    yield numbered({"x − x̄": dx, "y − ȳ": dy, "producto": crossings, "(x − x̄)²": (gap**2 for gap in dx)})
    yield boxed(f"pendiente = {term(crossed)}/{term(spread)} {equals(slope)}")
    yield boxed(f"ordenada = {brief(mean_y)} − {term(slope)}·{term(mean_x)} {equals(intercept)}")
    yield note("Es la recta de menor riesgo empírico con pérdida cuadrática, y pasa por (x̄; ȳ).")
    yield Result("pendiente", "Pendiente", slope)
    yield Wrong("no centraste", "Las sumas van con x − x̄ e y − ȳ.", dot(xs, ys) / squared_norm(xs))
    yield Wrong("intercambiaste x e y", "Abajo va la dispersión de x.", ratio_or_none(crossed, squared_norm(dy)))
    yield Wrong("invertiste el cociente", "Arriba va la suma de productos.", ratio_or_none(spread, crossed))
    yield Result("ordenada", "Ordenada al origen", intercept, follows=rule)
    yield Wrong("sumaste en la ordenada", "Es ȳ − pendiente·x̄.", mean_y + slope * mean_x)
    yield Wrong("diste la media de y", "Falta restar pendiente·x̄.", mean_y)


@variant("minimos-cuadrados", "recta")
def _sample(random: Random) -> Variant:
    size = random.randint(3, 4)
    xs, ys = sorted(distinct(random, size, 0, 6)), integers(random, size, 0, 10)
    redraw_if(total(xs) % size or total(ys) % size)
    return Variant(
        "Ajustá por mínimos cuadrados una recta que prediga y a partir de x.",
        table(["x", *xs], [["y", *ys]]),
        work=partial(_solve, xs, ys),
        asks=["pendiente", "ordenada"],
        first_step=f"Las medias son x̄ = {num(mean(xs))} e ȳ = {num(mean(ys))}: restáselas a cada valor.",
    )
