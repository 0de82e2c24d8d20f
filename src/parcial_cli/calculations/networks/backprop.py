"""One gradient step on a single unit, with the loss that goes with its activation."""

from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.sampling import pick, steps_of
from parcial_cli.calculations.framework.steps import boxed, brief, equals, note, sentence, term
from parcial_cli.calculations.networks.dense import NO_BIASES
from parcial_cli.calculations.networks.forward import ACTIVATIONS, read_activation
from parcial_cli.notation.writing import num

_FORMULA = "∂L/∂w = (ŷ − y)·x;  w ← w − η·∂L/∂w"
_LOSSES = {"sigmoide": "entropía cruzada binaria", "identidad": "error cuadrático L = ½(ŷ − y)²"}
_UNACTIVATED = Wrong("olvidaste la activación", "ŷ es la sigmoide de z, no z.")
_NO_HALF = Wrong("usaste la pérdida sin el ½", "Con L = ½(ŷ − y)² el 2 se cancela.", convention=True)


@calculation("backprop", "Gradiente y paso de una unidad", topic="redes")
@hints("Regla de la cadena: cuánto cambia la pérdida con z, por cuánto cambia z con w.", _FORMULA)
@takes("--x", readers.real, "la entrada")
@takes("--y", readers.real, "la respuesta verdadera")
@takes("--w", readers.real, "el peso")
@takes("--b", readers.real, "el bias")
@takes("--activacion", read_activation, "sigmoide (entropía cruzada) o identidad (½ del error al cuadrado)")
@takes("--eta", readers.non_negative, "la tasa de aprendizaje η")
@example("--x 2 --y 1 --w 0,5 --b 0 --activacion sigmoide --eta 0,1")
def _solve(x: Fraction, y: Fraction, weight: Fraction, bias: Fraction, activation: str, rate: Fraction) -> Working:
    require(
        activation in _LOSSES,
        "Una unidad de salida usa sigmoide (con entropía cruzada) o identidad (con error cuadrático).",
    )
    is_sigmoid = activation == "sigmoide"
    require(not is_sigmoid or 0 <= y <= 1, "Con salida sigmoide, --y tiene que estar entre 0 y 1.")
    z = total((weight * x, bias))
    output = ACTIVATIONS[activation](z)
    gradient = (output - y) * x
    updated = weight - rate * gradient
    mistakes = [
        Wrong("invertiste el signo del gradiente", "El gradiente lleva ŷ − y, y se resta del peso.", -gradient),
        Wrong("olvidaste multiplicar por x", "ŷ − y es ∂L/∂z; falta ∂z/∂w = x.", output - y),
    ]
    if is_sigmoid:
        message = "Con entropía cruzada el factor ŷ(1 − ŷ) se cancela."
        mistakes += [
            Wrong("multiplicaste por la derivada de la sigmoide", message, gradient * output * (1 - output)),
            _UNACTIVATED.giving((z - y) * x),
        ]
    else:
        mistakes.insert(0, _NO_HALF.giving(2 * gradient))
    weight_rule = f"{constant(weight)} - {constant(rate)} * gradiente"
    yield sentence(f"Con {activation} y {_LOSSES[activation]} queda ∂L/∂z = ŷ − y.")
    yield f"z = w·x + b = {term(weight)}·{term(x)} + {term(bias)} {equals(z)}"
    yield f"ŷ = {f'1/(1 + exp({brief(-z)}))' if is_sigmoid else 'z'} {equals(output)}"
    yield boxed(f"∂L/∂w = (ŷ − y)·x = ({num(output)} − {term(y)})·{term(x)} {equals(gradient)}")
    yield boxed(f"w ← w − η·∂L/∂w = {brief(weight)} − {term(rate)}·{term(gradient)} {equals(updated)}")
    yield note("Backpropagation calcula el gradiente; el descenso por gradiente es el que mueve el peso.")
    yield Result("gradiente", "∂L/∂w", gradient, mistakes, follows=f"(prediccion - {constant(y)}) * {constant(x)}")
    yield Result("peso", "Nuevo valor de w", updated, follows=weight_rule)
    yield from carried(mistakes, lambda wrong_gradient: weight - rate * wrong_gradient)
    yield Wrong("olvidaste η", "El gradiente se multiplica por η antes de restarlo.", weight - gradient)
    yield Result("prediccion", "Predicción ŷ", output)
    yield Wrong(NO_BIASES, "z = w·x + b.", ACTIVATIONS[activation](weight * x))
    yield _UNACTIVATED.giving(z if is_sigmoid else None)


@variants("backprop", {activation: activation for activation in _LOSSES})
def _unit(activation: str, random: Random) -> Variant:
    x, weight = pick(random, "-3 -2 2 3 4"), pick(random, "-1 -0.5 -0.2 0.2 0.4 0.5 1")
    bias = steps_of(random, "0.5", -2, 2)
    y = Fraction(random.randint(0, 1) if activation == "sigmoide" else random.randint(-2, 5))
    rate = pick(random, "0.1 0.2 0.5")
    return Variant(
        f"Una unidad con activación {activation} tiene w = {num(weight)} y b = {num(bias)}, y se entrena con "
        f"{_LOSSES[activation]}. Hacé un paso de descenso sobre w, con η = {num(rate)}, para el caso "
        f"x = {num(x)}, y = {num(y)}.",
        work=partial(_solve, x, y, weight, bias, activation, rate),
        asks=["prediccion", "gradiente", "peso"],
        first_step=f"Primero va la pasada hacia adelante: z = {term(weight)}·{term(x)} + {term(bias)}.",
    )
