"""The size and the parameters of a convolutional or pooling layer."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import redraw_if
from parcial_cli.calculations.framework.steps import Step, boxed, note, sentence
from parcial_cli.calculations.networks.dense import NO_BIASES

_SIDE = "lado = ⌊(d + 2q − r)/s⌋ + 1"
_PARAMETERS = "parámetros = filtros·(r²·canales + 1)"
_POOLED = "lado = ⌊(d − r)/s⌋ + 1"
NO_CHANNELS = Wrong(
    "olvidaste los canales de entrada", "Cada filtro abarca todos los canales que entran: r²·canales pesos."
)


class Shape(NamedTuple):
    height: int
    width: int
    channels: int

    def __str__(self) -> str:
        return f"{self.height}×{self.width}×{self.channels}"


def output_side(side: int, kernel: int, stride: int = 1, padding: int = 0) -> int:
    return (side + 2 * padding - kernel) // stride + 1


def conv_parameters(filters: int, kernel: int, channels: int) -> int:
    return filters * (kernel**2 * channels + 1)


def _read_shape(text: str) -> Shape:
    sizes = re.split(r"[xX×*]", text)
    require(len(sizes) in (2, 3), "Escribila como alto x ancho x canales, sin espacios.")
    shape = Shape(*map(readers.count(1), [*sizes, "1"][:3]))
    has_channels_first = shape.height in (1, 3) and shape.height < shape.width == shape.channels
    require(not has_channels_first, f"Los canales van al final: {shape.width}x{shape.channels}x{shape.height}.")
    return shape


takes_shape = takes("ENTRADA", _read_shape, "alto, ancho y canales, como 32x32x3")


def _read_padding(text: str) -> int | None:
    """None stands for `same`."""
    named = {"same": None, "valid": 0}
    return named[text.lower()] if text.lower() in named else readers.square(0)(text)


def _sides(shape: Shape, kernel: int, stride: int, border: int) -> Working:
    """`border` is the padding of both sides together, which `same` makes odd for an even kernel."""
    for name, side in (("alto", shape.height), ("ancho", shape.width)):
        room, value = side + border - kernel, output_side(side + border, kernel, stride)
        rounded_up = value + 1 if room % stride else value
        padded_once, unpadded = output_side(side + border // 2, kernel, stride), output_side(side, kernel, stride)
        follows = "alto" if name == "ancho" and shape.height == shape.width else ()
        yield Result(name, f"{name.capitalize()} de la salida", value, follows=follows)
        yield Wrong("olvidaste el + 1", "La posición inicial de la ventana también cuenta: sumá 1.", value - 1)
        yield Wrong("sumaste el padding una sola vez", "El padding va de los dos lados: d + 2q.", padded_once)
        yield Wrong("redondeaste para arriba", "Una ventana que no entra completa no cuenta.", rounded_up)
        yield Wrong("ignoraste el stride", "La ventana avanza de a s: falta dividir por el stride.", room + 1)
        yield Wrong("ignoraste el padding", "El padding agranda la entrada: d + 2q.", unpadded)


def _side_lines(shape: Shape, line: Callable[[int], str]) -> list[Step]:
    if shape.height == shape.width:
        return [f"     = {line(shape.height)}"]
    return [f"alto = {line(shape.height)}", f"ancho = {line(shape.width)}"]


@calculation("conv", "Salida y parámetros de una capa convolucional", topic="cnn")
@hints(
    "La salida cuenta en cuántas posiciones entra el filtro; los parámetros, cuánto mide cada filtro.",
    f"{_SIDE}; {_PARAMETERS}",
)
@takes_shape
@takes("--filtros", readers.count(1), "la cantidad de filtros")
@takes("--kernel", readers.square(), "el lado de cada filtro")
@takes("--stride", readers.square(), "de a cuánto avanza el filtro", default=1)
@takes("--padding", _read_padding, "los ceros que se agregan de cada lado, o same", default=0)
@example("32x32x3 --filtros 16 --kernel 3")
def _solve_conv(shape: Shape, filters: int, kernel: int, stride: int, padding: int | None) -> Working:
    border = kernel - 1 if padding is None else 2 * padding
    require(kernel <= min(shape[:2]) + border, f"El kernel de {kernel}×{kernel} no entra en la imagen de {shape}.")
    parameters = conv_parameters(filters, kernel, shape.channels)
    height, width = (output_side(side + border, kernel, stride) for side in shape[:2])
    padded = str(border) if padding is None else f"2·{padding}"
    yield sentence("d es el lado de la entrada; r, el del kernel; s, el stride; q, el padding.")
    if padding is None:
        yield sentence(f"Padding same agrega 2q = r − 1 = {border} entre los dos bordes.")
    yield _SIDE
    yield from _side_lines(
        shape, lambda d: f"⌊({d} + {padded} − {kernel})/{stride}⌋ + 1 = {output_side(d + border, kernel, stride)}"
    )
    yield _PARAMETERS
    yield f"           = {filters}·({kernel}²·{shape.channels} + 1) = {filters}·{parameters // filters}"
    yield boxed(f"Salida: {Shape(height, width, filters)}")
    yield boxed(f"Parámetros: {parameters}")
    yield note("Los parámetros no dependen del tamaño de la imagen: el mismo filtro se usa en todas las posiciones.")
    yield Result("parametros", "Parámetros de la capa, con los biases", parameters)
    yield Wrong(NO_BIASES, "Cada filtro suma un bias.", parameters - filters)
    yield NO_CHANNELS.giving(conv_parameters(filters, kernel, 1))
    yield Wrong(
        "olvidaste los canales y los biases", "Cada filtro tiene r²·canales pesos y un bias.", filters * kernel**2
    )
    yield Wrong("contaste un solo filtro", "Eso tiene un filtro: multiplicá por cuántos hay.", parameters // filters)
    yield Wrong("no compartiste los pesos", "El filtro es el mismo en cada posición.", parameters * height * width)
    yield from _sides(shape, kernel, stride, border)


def _other_layer(shape: Shape, filters: int, kernel: int, stride: int, padding: int, random: Random) -> Interpretation:
    new_filters, new_kernel = random.choice([4, 8, 16, 24, 48]), random.choice([3, 5, 7])
    new_padding = random.randint(0, 3)
    side = output_side(shape.height, kernel, stride, padding)
    new_side = output_side(shape.height, new_kernel, stride, new_padding)
    old, new = (conv_parameters(*layer, shape.channels) for layer in ((filters, kernel), (new_filters, new_kernel)))
    redraw_if(new_kernel == kernel or new_side == side or new == old)
    return Interpretation(
        f"Con {new_filters} filtros de {new_kernel}×{new_kernel}, padding {new_padding} e igual stride, ¿qué cambia?",
        {
            "Baja el alto: entran menos ventanas; los filtros suman menos parámetros": new_side < side and new < old,
            "Baja el alto: entran menos ventanas; los filtros suman más parámetros": new_side < side and new > old,
            "Sube el alto: entran más ventanas; los filtros suman menos parámetros": new_side > side and new < old,
            "Sube el alto: entran más ventanas; los filtros suman más parámetros": new_side > side and new > old,
        },
        reason=f"El alto pasa de {side} a {new_side} y los parámetros, de {old} a {new}.",
        follows=[f"min({a}(alto - {new_side}), {b}(parametros - {new}))" for a in ("", "-") for b in ("", "-")],
    )


@variant("conv", "capa")
def _layer(random: Random) -> Variant:
    side, kernel = random.choice([16, 20, 24, 28, 32, 48, 64]), random.choice([3, 5, 7])
    shape, filters = Shape(side, side, random.choice([2, 3, 4, 8])), random.choice([6, 10, 12, 16, 20, 32])
    stride, padding = random.randint(1, 3), random.randint(0, kernel // 2)
    return Variant(
        f"Una entrada de {shape} (alto × ancho × canales) pasa por una capa convolucional de {filters} filtros de "
        f"{kernel}×{kernel}, con stride {stride} y " + (f"padding {padding} por lado." if padding else "sin padding."),
        work=partial(_solve_conv, shape, filters, kernel, stride, padding),
        asks=["alto", "parametros"],
        first_step=f"Acá d = {side}, q = {padding}, r = {kernel} y s = {stride}; cada filtro mide "
        f"{kernel}×{kernel}×{shape.channels}.",
        interpret=[partial(_other_layer, shape, filters, kernel, stride, padding)],
    )


def _solve_padding(shape: Shape, filters: int, kernel: int) -> Working:
    padding = kernel // 2
    legend, *rest = _solve_conv(shape, filters, kernel, 1, padding)
    yield legend
    yield "d + 2q − r + 1 = d"
    yield boxed(f"q = (r − 1)/2 = ({kernel} − 1)/2 = {padding}")
    yield Result("padding", "¿Qué padding por lado conserva el alto y el ancho?", padding)
    yield Wrong("diste el padding de los dos lados", "Eso es 2q: va la mitad de cada lado.", kernel - 1)
    yield Wrong("redondeaste r/2 para arriba", "Con ese padding la salida crece: q = (r − 1)/2.", padding + 1)
    yield from rest


@variant("conv", "que-padding")
def _which_padding(random: Random) -> Variant:
    side, kernel = random.choice([24, 28, 32, 48, 64, 96]), random.choice([3, 5, 7, 9, 11])
    shape, filters = Shape(side, side, random.choice([2, 3, 4, 8])), random.choice([6, 10, 12, 16, 32])
    return Variant(
        f"Una capa de {filters} filtros de {kernel}×{kernel}, con stride 1, recibe una entrada de {shape}.",
        work=partial(_solve_padding, shape, filters, kernel),
        asks=["padding", "parametros"],
        first_step=f"Planteá {side} + 2q − {kernel} + 1 = {side} y despejá q.",
    )


@calculation("pooling", "Salida de un pooling", topic="cnn")
@hints("Contá cuántas ventanas completas entran a lo largo de cada lado.", _POOLED)
@takes_shape
@takes("--ventana", readers.square(), "el lado de la ventana")
@takes("--stride", readers.square(), "de a cuánto avanza; si falta, lo mismo que la ventana", default=None)
@example("30x30x16 --ventana 2")
def _solve_pooling(shape: Shape, window: int, given_stride: int | None) -> Working:
    stride = given_stride or window
    require(window <= min(shape[:2]), f"La ventana de {window}×{window} no entra en el mapa de {shape}.")
    height, width = (output_side(side, window, stride) for side in shape[:2])
    yield sentence(f"d es el lado de la entrada, la ventana mide r = {window} y avanza de a s = {stride}.")
    yield _POOLED
    yield from _side_lines(shape, lambda d: f"⌊({d} − {window})/{stride}⌋ + 1 = {output_side(d, window, stride)}")
    yield boxed(f"Salida: {Shape(height, width, shape.channels)}")
    yield note("El pooling no tiene parámetros ni cambia la cantidad de canales.")
    yield from _sides(shape, window, stride, 0)
    yield Result("canales", "Canales de la salida", shape.channels)
    yield Wrong("achicaste también los canales", "El pooling resume cada canal por separado.", shape.channels // window)


@variant("pooling", "salida")
def _pooled(random: Random) -> Variant:
    height, width = random.sample(range(9, 41, 3), 2)
    shape = Shape(height, width, random.choice([12, 24, 48]))
    window, stride = random.choice([(2, 2), (3, 2), (3, 3), (4, 2), (4, 4)])
    return Variant(
        f"A un mapa de {shape} (alto × ancho × canales) se le aplica max pooling de {window}×{window} con "
        f"stride {stride}, sin padding.",
        work=partial(_solve_pooling, shape, window, stride),
        asks=["alto", "ancho", "canales"],
        first_step=f"Para el alto, d = {shape.height}, r = {window} y s = {stride}.",
    )
