"""A whole convolutional network: its parameters, and its receptive field."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from operator import mul
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.framework.arguments import Input, count, require, same_length, square, square_sides
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.steps import Cell, added, note, numbered, result, say, table
from parcial_cli.calculations.networks.convolution import NO_CHANNELS, SHAPE_INPUT, Shape, conv_parameters, output_side
from parcial_cli.calculations.networks.dense import NO_BIASES, dense_parameters, parameter_results
from parcial_cli.vocabulary import resolve

_PARAMETERS = "conv: filtros·(r²·canales + 1);  pooling: 0;  densa: (entradas + 1)·unidades"
_FIELD = "campo = 1 + Σ (kernel − 1)·salto"
_SYNTAX = "conv:FILTROS:KERNEL, pool:VENTANA o densa:UNIDADES"


class Layer(NamedTuple):
    kind: str
    size: int  # filters, window or units
    kernel: int = 0

    def __str__(self) -> str:
        return {
            "conv": f"conv, {self.size} de {self.kernel}×{self.kernel}",
            "pool": f"pooling {self.size}×{self.size}",
            "densa": f"densa de {self.size}",
        }[self.kind]


class Stage(NamedTuple):
    output: Shape
    parameters: int
    working: str


def _read_layer(text: str) -> Layer:
    name, *sizes = text.split(":")
    kind = resolve(name, ("conv", "pool", "densa"), "la capa", {"pool": "pooling maxpool", "densa": "dense"})
    require(len(sizes) == (2 if kind == "conv" else 1), f"Cada capa se escribe {_SYNTAX}.")
    if kind == "pool":
        return Layer(kind, square()(sizes[0]))
    return Layer(kind, count(1)(sizes[0]), *map(square(), sizes[1:]))


def stages(shape: Shape, layers: Sequence[Layer]) -> list[Stage]:
    """Convolutions have stride 1 and no padding; a pooling's stride is its window."""
    found = []
    for kind, size, kernel in layers:
        if kind == "densa":
            inputs = math.prod(shape)
            stage = Stage(Shape(1, 1, size), dense_parameters(inputs, size), f"({inputs} + 1)·{size}")
        else:
            window, stride = (kernel, 1) if kind == "conv" else (size, size)
            require(window <= min(shape[:2]), f"Una ventana de {window}×{window} no entra en un mapa de {shape}.")
            height, width = (output_side(side, window, stride) for side in shape[:2])
            stage = Stage(Shape(height, width, shape.channels), 0, "")
            if kind == "conv":
                working = f"{size}·({kernel}²·{shape.channels} + 1)"
                stage = Stage(Shape(height, width, size), conv_parameters(size, kernel, shape.channels), working)
        found.append(stage)
        shape = stage.output
    return found


def _solve_network(shape: Shape, layers: Sequence[Layer]) -> Worked:
    is_dense = [layer.kind == "densa" for layer in layers]
    require(is_dense == sorted(is_dense), "Después de una capa densa ya no hay mapa: solo pueden seguir otras densas.")
    found = stages(shape, layers)
    per_layer = [stage.parameters for stage in found]
    paired = list(zip(layers, per_layer, strict=True))
    unpooled = [Layer("pool", 1) if layer.kind == "pool" else layer for layer in layers]
    wrong = [
        (NO_BIASES, "Cada filtro y cada unidad densa suman un bias.", [n and n - layer.size for layer, n in paired]),
        (*NO_CHANNELS, [conv_parameters(layer.size, layer.kernel, 1) if layer.kernel else n for layer, n in paired]),
        (
            "olvidaste que el pooling achica el mapa",
            "La densa recibe el mapa ya reducido.",
            [s.parameters for s in stages(shape, unpooled)],
        ),
    ]
    rows: list[list[Cell]] = [["entrada", str(shape), "", ""]]
    for layer, stage in zip(layers, found, strict=True):
        output = str(layer.size if layer.kind == "densa" else stage.output)
        rows.append([str(layer), output, stage.working, stage.parameters])
    return Worked(
        [
            say(
                "Cada convolución (stride 1, sin padding) le resta r − 1 al lado; cada pooling "
                "lo divide por su ventana."
            ),
            _PARAMETERS,
            table(["capa", "salida", "cuenta", "parámetros"], rows),
            result(f"Total: {added(per_layer)} = {sum(per_layer)}"),
            note("Solo los parámetros de la densa dependen del tamaño de la imagen: recibe el último mapa, aplanado."),
        ],
        parameter_results(per_layer, wrong),
    )


def _network(random: Random) -> Variant:
    side, channels = random.choice([12, 16, 20, 24, 28, 32]), random.choice([1, 3])
    shape = Shape(side, side, channels)
    layers = [Layer("conv", random.choice([4, 6, 8, 10]), random.choice([3, 5])), Layer("pool", 2)]
    if channels == 1:
        layers.append(Layer("conv", random.choice([10, 12, 16, 20]), 3))
    layers.append(Layer("densa", random.choice([2, 3, 5, 10])))
    described = {
        "conv": "convolución de {0.size} filtros de {0.kernel}×{0.kernel}, stride 1, sin padding",
        "pool": "max pooling de {0.size}×{0.size}, stride {0.size}",
        "densa": "densa de {0.size} unidades, sobre el mapa aplanado",
    }
    return Variant(
        [
            f"Una imagen de {shape} pasa por estas capas. Una capa sin parámetros cuenta 0.",
            numbered({"tipo": [described[layer.kind].format(layer) for layer in layers]}, "capa"),
        ],
        partial(_solve_network, shape, layers),
        "por_capa parametros",
        f"Seguí el tamaño del mapa capa por capa: de la primera sale uno de {stages(shape, layers)[0].output}.",
    )


def _jumps(strides: Sequence[int]) -> list[int]:
    """How many input pixels lie between neighbouring inputs of each layer."""
    return list(accumulate(strides[:-1], mul, initial=1))


def receptive_fields(kernels: Sequence[int], jumps: Sequence[int]) -> list[int]:
    return list(accumulate(((kernel - 1) * jump for kernel, jump in zip(kernels, jumps, strict=True)), initial=1))[1:]


def _solve_field(kernels: Sequence[int], given: Sequence[int] | None) -> Worked:
    strides = given or [1] * len(kernels)
    same_length("--kernels", kernels, "--strides", strides)
    jumps = _jumps(strides)
    fields = receptive_fields(kernels, jumps)
    require(fields[-1] < 10**300, "El campo da un número demasiado grande (más de 1e300).")
    mistakes = [
        Mistake(
            "ignoraste los strides", "Tras un stride, cada paso abarca más píxeles.", sum(kernels) - len(kernels) + 1
        ),
        Mistake("sumaste los kernels", "Las ventanas se solapan: cada capa agrega (kernel − 1)·salto.", sum(kernels)),
        Mistake(
            "usaste el stride de la propia capa",
            "El salto de una capa es el producto de los strides anteriores, sin el suyo.",
            receptive_fields(kernels, list(accumulate(strides, mul)))[-1],
        ),
        Mistake("olvidaste el 1 inicial", "Se parte de un píxel: el campo arranca en 1.", fields[-1] - 1),
    ]
    growth = (f"({kernel} − 1)·{jump}" for kernel, jump in zip(kernels, jumps, strict=True))
    return Worked(
        [
            _FIELD,
            say("El salto de una capa es el producto de los strides de las anteriores."),
            numbered({"kernel": kernels, "stride": strides, "salto": jumps, "agrega": growth, "campo": fields}, "capa"),
            result(f"Campo receptivo: {fields[-1]}"),
            note(f"Cada unidad de la última capa depende de un cuadrado de {fields[-1]} píxeles de lado."),
        ],
        [Result("campo", "Lado del campo receptivo de una unidad de la última capa, en píxeles", fields[-1], mistakes)],
    )


def _stack(random: Random) -> Variant | None:
    depth = random.randint(3, 4)
    kernels, strides = random.choices([2, 3, 3, 5], k=depth), random.choices([1, 2], k=depth)
    if 2 not in strides[:-1]:
        return None
    return Variant(
        [
            "Una red aplica estas capas, en orden, sobre una imagen.",
            numbered({"kernel": kernels, "stride": strides}, "capa"),
        ],
        partial(_solve_field, kernels, strides),
        "campo",
        f"Tras la primera capa el campo es {kernels[0]}, y el salto de la segunda es {strides[0]}.",
        f"{_FIELD}, donde el salto es el producto de los strides de las capas anteriores",
    )


CNN: Calculation = Calculation(
    topic="cnn",
    title="Parámetros de una red convolucional entera",
    example="28x28x1 conv:32:3 pool:2 densa:10",
    idea="Una convolución depende de los canales que le llegan; la densa, del tamaño de todo el mapa.",
    formula=_PARAMETERS,
    inputs=[SHAPE_INPUT, Input("CAPAS", _read_layer, _SYNTAX, many=True)],
    solve=_solve_network,
    generators={"red": _network},
)
CAMPO: Calculation = Calculation(
    topic="cnn",
    title="Campo receptivo",
    example='--kernels "3 2 3" --strides "1 2 1"',
    idea="Cada capa ensancha lo que ve una unidad, y después de un stride lo ensancha más rápido.",
    formula=_FIELD,
    inputs=[
        Input("--kernels", square_sides, "el lado del kernel de cada capa"),
        Input("--strides", square_sides, "el stride de cada capa; si falta, todos 1", None),
    ],
    solve=_solve_field,
    generators={"capas": _stack},
)
