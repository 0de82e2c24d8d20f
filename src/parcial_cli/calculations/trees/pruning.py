"""Cost-complexity pruning: the α at which a subtree stops paying for its leaves."""

from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.sampling import redraw_if, steps_of
from parcial_cli.calculations.framework.steps import boxed, brief, equals, note, sentence
from parcial_cli.notation.writing import num

_FORMULA = "α = (error de la hoja − error del subárbol)/(hojas − 1)"


@calculation("poda", "El α desde el que conviene podar", topic="arboles")
@hints("α es lo que cuesta cada hoja: el subárbol se conserva mientras ahorre más error que eso.", _FORMULA)
@takes("--error-hoja", readers.non_negative, "el error si el subárbol se reemplaza por una hoja")
@takes("--error-subarbol", readers.non_negative, "el error con el subárbol entero")
@takes("--hojas", readers.count(2), "cuántas hojas tiene el subárbol")
@example("--error-hoja 0,3 --error-subarbol 0,1 --hojas 5")
def _solve(leaf_error: Fraction, subtree_error: Fraction, leaves: int, price: Fraction | None = None) -> Working:
    require(
        subtree_error <= leaf_error, "En entrenamiento, el subárbol no puede errar más que la hoja que lo reemplaza."
    )
    saved = leaf_error - subtree_error
    alpha = saved / (leaves - 1)
    yield sentence("El costo es error + α·hojas. Buscamos el α que iguala el de la hoja sola y el del subárbol.")
    yield f"{brief(leaf_error)} + α·1 = {brief(subtree_error)} + α·{leaves}"
    yield _FORMULA
    yield boxed(f"α = {brief(saved)}/{leaves - 1} {equals(alpha)}")
    yield note("Con un α mayor las hojas extra cuestan más que lo que ahorran, y se poda; con uno menor, se conservan.")
    yield Result("alfa", "¿Para qué α cuestan lo mismo el subárbol y la hoja?", alpha)
    yield Wrong(
        "dividiste por todas las hojas", "Al podar queda una hoja: las que se ahorran son hojas − 1.", saved / leaves
    )
    yield Wrong("no dividiste por las hojas", "α es el error que ahorra cada hoja extra: dividí por hojas − 1.", saved)
    yield Wrong("restaste al revés", "Va el error de la hoja menos el del subárbol.", -alpha)
    if price is not None:
        options, choice = ["Se poda", "Se conserva"], 1 if price > alpha else 2
        yield boxed(f"Con α = {num(price)}: {options[choice - 1].lower()}.")
        rules = [constant(price), "alfa"]
        yield Result("decision", "¿Qué pasa con el α elegido?", choice, follows=rules, kind="choice", options=options)


@variants("poda", {"alfa": False, "se-poda": True})
def _subtree(decide: bool, random: Random) -> Variant:
    leaves, subtree_error = random.randint(3, 6), steps_of(random, "0.01", 1, 15)
    alpha, price = steps_of(random, "0.01", 3, 15), steps_of(random, "0.01", 1, 18)
    leaf_error = subtree_error + alpha * (leaves - 1)
    redraw_if(leaf_error > 0.5 or price == alpha)
    return Variant(
        f"Un subárbol de {leaves} hojas tiene error {num(subtree_error)}; si se lo reemplaza por una sola hoja, "
        f"el error sube a {num(leaf_error)}. Se poda por costo-complejidad"
        + (f", y la validación cruzada eligió α = {num(price)}." if decide else "."),
        work=partial(_solve, leaf_error, subtree_error, leaves, price if decide else None),
        asks=["alfa", "decision"] if decide else ["alfa"],
        first_step=f"Igualá los costos: {num(leaf_error)} + α = {num(subtree_error)} + {leaves}α.",
    )
