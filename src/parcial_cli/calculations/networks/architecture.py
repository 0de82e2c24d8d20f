"""A whole convolutional network: its parameters, and its receptive field."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from operator import mul
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.sampling import redraw_if
from parcial_cli.calculations.framework.steps import added, boxed, note, sentence
from parcial_cli.calculations.framework.tables import numbered, table
from parcial_cli.calculations.networks.convolution import NO_CHANNELS, Shape, conv_parameters, output_side, takes_shape
from parcial_cli.calculations.networks.dense import NO_BIASES, dense_parameters, parameter_results
from parcial_cli.errors import UserError
from parcial_cli.vocabulary import resolve

_PARAMETERS = "conv: filtros·(r²·canales + 1);  pooling: 0;  densa: (entradas + 1)·unidades"
_FIELD = "campo = 1 + Σ (kernel − 1)·salto"
_SYNTAX = "conv:FILTROS:KERNEL, pool:VENTANA o densa:UNIDADES"


class Convolution(NamedTuple):
    """With stride 1 and no padding."""

    filters: int
    kernel: int


class Pooling(NamedTuple):
    window: int  # also its stride


class Dense(NamedTuple):
    units: int


CnnLayer = Convolution | Pooling | Dense


class Stage(NamedTuple):
    """What a layer does to the map that it receives."""

    output: Shape
    parameters: int
    biases: int
    row: tuple[str, str, str]  # the layer, its output and the count of its parameters, in writing


def _read_layer(text: str) -> CnnLayer:
    name, *sizes = text.split(":")
    kind = resolve(name, ("conv", "pool", "densa"), "la capa", {"pool": "pooling maxpool", "densa": "dense"})
    match kind, sizes:
        case "conv", [filters, kernel]:
            return Convolution(readers.count(1)(filters), readers.square()(kernel))
        case "pool", [window]:
            return Pooling(readers.square()(window))
        case "densa", [units]:
            return Dense(readers.count(1)(units))
        case _:
            raise UserError(f"Cada capa se escribe {_SYNTAX}.")


def _slid(shape: Shape, window: int, stride: int, channels: int) -> Shape:
    require(window <= min(shape[:2]), f"Una ventana de {window}×{window} no entra en un mapa de {shape}.")
    return Shape(output_side(shape.height, window, stride), output_side(shape.width, window, stride), channels)


def _stage(shape: Shape, layer: CnnLayer) -> Stage:
    match layer:
        case Convolution(filters, kernel):
            output = _slid(shape, kernel, 1, filters)
            row = f"conv, {filters} de {kernel}×{kernel}", str(output), f"{filters}·({kernel}²·{shape.channels} + 1)"
            return Stage(output, conv_parameters(filters, kernel, shape.channels), filters, row)
        case Pooling(window):
            output = _slid(shape, window, window, shape.channels)
            return Stage(output, 0, 0, (f"pooling {window}×{window}", str(output), ""))
        case Dense(units):
            inputs = math.prod(shape)
            row = f"densa de {units}", str(units), f"({inputs} + 1)·{units}"
            return Stage(Shape(1, 1, units), dense_parameters(inputs, units), units, row)


def _stages(shape: Shape, layers: Sequence[CnnLayer]) -> list[Stage]:
    stages = []
    for layer in layers:
        stages.append(_stage(shape, layer))
        shape = stages[-1].output
    return stages


@calculation("cnn", "Parámetros de una red convolucional entera", topic="cnn")
@hints("Una convolución depende de los canales que le llegan; la densa, del tamaño de todo el mapa.", _PARAMETERS)
@takes_shape
@takes("CAPAS", _read_layer, _SYNTAX, many=True)
@example("28x28x1 conv:32:3 pool:2 densa:10")
def _solve_network(shape: Shape, layers: Sequence[CnnLayer]) -> Working:
    is_dense = [isinstance(layer, Dense) for layer in layers]
    require(is_dense == sorted(is_dense), "Después de una capa densa ya no hay mapa: solo pueden seguir otras densas.")
    stages = _stages(shape, layers)
    per_layer = [stage.parameters for stage in stages]
    weights = [stage.parameters - stage.biases for stage in stages]
    one_channel = [
        conv_parameters(layer.filters, layer.kernel, 1) if isinstance(layer, Convolution) else parameters
        for layer, parameters in zip(layers, per_layer, strict=True)
    ]
    unshrunk = [Pooling(1) if isinstance(layer, Pooling) else layer for layer in layers]
    unpooled = [stage.parameters for stage in _stages(shape, unshrunk)]
    mistakes = [
        Wrong(NO_BIASES, "Cada filtro y cada unidad densa suman un bias.", weights),
        NO_CHANNELS.giving(one_channel),
        Wrong("olvidaste que el pooling achica el mapa", "La densa recibe el mapa ya reducido.", unpooled),
    ]
    rows = [(*stage.row, stage.parameters) for stage in stages]
    yield sentence(
        "Cada convolución (stride 1, sin padding) le resta r − 1 al lado; cada pooling lo divide por su ventana."
    )
    yield _PARAMETERS
    yield table(["capa", "salida", "cuenta", "parámetros"], [("entrada", str(shape), "", ""), *rows])
    yield boxed(f"Total: {added(per_layer)} = {sum(per_layer)}")
    yield note("Solo los parámetros de la densa dependen del tamaño de la imagen: recibe el último mapa, aplanado.")
    yield from parameter_results(per_layer, mistakes)


def _described(layer: CnnLayer) -> str:
    match layer:
        case Convolution(filters, kernel):
            return f"convolución de {filters} filtros de {kernel}×{kernel}, stride 1, sin padding"
        case Pooling(window):
            return f"max pooling de {window}×{window}, stride {window}"
        case Dense(units):
            return f"densa de {units} unidades, sobre el mapa aplanado"


@variant("cnn", "red")
def _network(random: Random) -> Variant:
    side, channels = random.choice([12, 16, 20, 24, 28, 32]), random.choice([1, 3])
    shape = Shape(side, side, channels)
    layers: list[CnnLayer] = [Convolution(random.choice([4, 6, 8, 10]), random.choice([3, 5])), Pooling(2)]
    if channels == 1:
        layers.append(Convolution(random.choice([10, 12, 16, 20]), 3))
    layers.append(Dense(random.choice([2, 3, 5, 10])))
    first_map = _stage(shape, layers[0]).output
    return Variant(
        f"Una imagen de {shape} pasa por estas capas. Una capa sin parámetros cuenta 0.",
        numbered({"tipo": map(_described, layers)}, "capa"),
        work=partial(_solve_network, shape, layers),
        asks=["por_capa", "parametros"],
        first_step=f"Seguí el tamaño del mapa capa por capa: de la primera sale uno de {first_map}.",
    )


def _jumps(strides: Sequence[int]) -> list[int]:
    """How many input pixels lie between neighbouring inputs of each layer."""
    return list(accumulate(strides[:-1], mul, initial=1))


def _fields(kernels: Sequence[int], jumps: Sequence[int]) -> list[int]:
    return list(accumulate(((kernel - 1) * jump for kernel, jump in zip(kernels, jumps, strict=True)), initial=1))[1:]


@calculation("campo", "Campo receptivo", topic="cnn")
@hints("Cada capa ensancha lo que ve una unidad, y después de un stride lo ensancha más rápido.", _FIELD)
@takes("--kernels", readers.square_sides, "el lado del kernel de cada capa")
@takes("--strides", readers.square_sides, "el stride de cada capa; si falta, todos 1", default=None)
@example('--kernels "3 2 3" --strides "1 2 1"')
def _solve_field(kernels: Sequence[int], given: Sequence[int] | None) -> Working:
    strides = given or [1] * len(kernels)
    same_length("--kernels", kernels, "--strides", strides)
    jumps = _jumps(strides)
    fields = _fields(kernels, jumps)
    require(fields[-1] < 10**300, "El campo da un número demasiado grande (más de 1e300).")
    growth = (f"({kernel} − 1)·{jump}" for kernel, jump in zip(kernels, jumps, strict=True))
    yield _FIELD
    yield sentence("El salto de una capa es el producto de los strides de las anteriores.")
    yield numbered({"kernel": kernels, "stride": strides, "salto": jumps, "agrega": growth, "campo": fields}, "capa")
    yield boxed(f"Campo receptivo: {fields[-1]}")
    yield note(f"Cada unidad de la última capa depende de un cuadrado de {fields[-1]} píxeles de lado.")
    yield Result("campo", "Lado del campo receptivo de una unidad de la última capa, en píxeles", fields[-1])
    yield Wrong(
        "ignoraste los strides", "Tras un stride, cada paso abarca más píxeles.", sum(kernels) - len(kernels) + 1
    )
    yield Wrong("sumaste los kernels", "Las ventanas se solapan: cada capa agrega (kernel − 1)·salto.", sum(kernels))
    yield Wrong(
        "usaste el stride de la propia capa",
        "El salto de una capa es el producto de los strides anteriores, sin el suyo.",
        _fields(kernels, list(accumulate(strides, mul)))[-1],
    )
    yield Wrong("olvidaste el 1 inicial", "Se parte de un píxel: el campo arranca en 1.", fields[-1] - 1)


@variant("campo", "capas")
def _stack(random: Random) -> Variant:
    depth = random.randint(3, 4)
    kernels, strides = random.choices([2, 3, 3, 5], k=depth), random.choices([1, 2], k=depth)
    redraw_if(2 not in strides[:-1])
    return Variant(
        "Una red aplica estas capas, en orden, sobre una imagen.",
        numbered({"kernel": kernels, "stride": strides}, "capa"),
        work=partial(_solve_field, kernels, strides),
        asks=["campo"],
        first_step=f"Tras la primera capa el campo es {kernels[0]}, y el salto de la segunda es {strides[0]}.",
        formula=f"{_FIELD}, donde el salto es el producto de los strides de las capas anteriores",
    )
