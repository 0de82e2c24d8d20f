"""Sliding a filter over an image."""

from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import ONE, Matrix, dot
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.sampling import integers, redraw_if
from parcial_cli.calculations.framework.steps import boxed, equals, note, products, sentence
from parcial_cli.calculations.framework.tables import grid

_FORMULA = "salida = Σ ventana·filtro, casilla por casilla"
_MAX_PRODUCTS = 100_000
_WORKED_CELLS = 6


def _cells(rows: Matrix) -> list[Fraction]:
    return [value for row in rows for value in row]


def _window(image: Matrix, kernel: Matrix, top: int, left: int) -> list[Fraction]:
    return _cells([row[left : left + len(kernel[0])] for row in image[top : top + len(kernel)]])


def _output_size(image: Matrix, kernel: Matrix) -> tuple[int, int]:
    return len(image) - len(kernel) + 1, len(image[0]) - len(kernel[0]) + 1


def correlate(image: Matrix, kernel: Matrix) -> list[list[Fraction]]:
    """Stride 1, no padding, and the kernel as written, not flipped."""
    height, width = _output_size(image, kernel)
    weights = _cells(kernel)
    return [[dot(_window(image, kernel, top, left), weights) for left in range(width)] for top in range(height)]


@calculation("filtro", "Un filtro sobre una imagen", topic="cnn")
@hints("Apoyá el filtro sobre cada ventana de la imagen: de cada posición sale un número.", _FORMULA)
@takes("--imagen", readers.matrix, "sus filas, separadas por |")
@takes("--kernel", readers.matrix, "las filas del filtro")
@example('--imagen "1 0 2 | 0 1 1 | 3 1 0" --kernel "1 0 | 0 -1"')
def _solve(image: Matrix, kernel: Matrix) -> Working:
    height, width = _output_size(image, kernel)
    require(min(height, width) > 0, "El kernel es más grande que la imagen.")
    weights = _cells(kernel)
    require(height * width * len(weights) <= _MAX_PRODUCTS, f"El máximo es de {_MAX_PRODUCTS} multiplicaciones.")
    output = correlate(image, kernel)
    yield _FORMULA
    yield sentence("El filtro avanza de a una casilla, sin padding y sin darlo vuelta.")
    for top, left in (divmod(cell, width) for cell in range(min(height * width, _WORKED_CELLS))):
        working = products(_window(image, kernel, top, left), weights)
        yield f"f{top + 1}, c{left + 1}: {working} {equals(output[top][left])}"
    yield boxed(f"La salida mide {height}×{width}:")
    yield grid("salida", output)
    yield note("Da alto donde la ventana se parece al filtro. Los pesos son los mismos en todas las posiciones.")
    flipped = correlate(image, [row[::-1] for row in kernel[::-1]])
    unweighted = correlate(image, [[ONE] * len(row) for row in kernel])
    averaged = [[value / len(weights) for value in row] for row in output]
    yield Result("salida", "Mapa de salida, fila por fila", output)
    yield Wrong(
        "diste vuelta el filtro", "Así es la convolución matemática; una red no lo invierte.", flipped, convention=True
    )
    yield Wrong("sumaste la ventana sin el filtro", "Cada casilla se multiplica por su peso.", unweighted)
    yield Wrong("promediaste en vez de sumar", "Los productos se suman, sin dividir.", averaged)
    if len(kernel) == len(kernel[0]):
        transposed = correlate(image, list(zip(*kernel, strict=True)))
        yield Wrong("transpusiste el filtro", "Cada fila del filtro va con la misma fila de la ventana.", transposed)


@variant("filtro", "dos-por-dos")
def _image(random: Random) -> Variant:
    image, kernel = [integers(random, 3, 0, 4) for _ in range(3)], [integers(random, 2, -1, 2) for _ in range(2)]
    redraw_if(len(set(_cells(kernel))) < 3 or min(_cells(kernel)) >= 0 or kernel[0][1] == kernel[1][0])
    return Variant(
        "Pasá el filtro por la imagen como en una red: sin darlo vuelta, con stride 1, sin padding ni bias.",
        grid("imagen", image),
        grid("filtro", kernel),
        work=partial(_solve, image, kernel),
        asks=["salida"],
        first_step=f"La esquina de arriba a la izquierda es {products(_window(image, kernel, 0, 0), _cells(kernel))}.",
    )
