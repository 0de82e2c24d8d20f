"""Paints decision regions: as background tints, or else as outlined textures."""

from parcial_cli.exercise.figure import Regions, Span
from parcial_cli.plotting.scales import Scale
from parcial_cli.plotting.terminal import palette
from parcial_cli.plotting.terminal.canvas import Canvas, Mark

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # bits: top left, top right, bottom left, bottom right


def paint_regions(canvas: Canvas, regions: Regions, x: Scale, y: Scale, tinted: bool) -> None:
    halves = _resampled(regions, x, y, rows_per_cell=2)
    for row, (upper, lower) in enumerate(zip(halves[::2], halves[1::2], strict=True)):
        canvas.rows[row] = [_mark(upper[at : at + 2] + lower[at : at + 2], tinted) for at in range(0, len(upper), 2)]
    if not tinted:  # a point hides its cell's shade, so the shade alone leaves the boundary to be guessed
        _outline(canvas, _resampled(regions, x, y, rows_per_cell=4))


def _resampled(regions: Regions, x: Scale, y: Scale, rows_per_cell: int) -> list[str]:
    """The raster over the whole box, top row first, with two digits across each cell."""
    across = _pixels(x, regions.x, len(regions.rows[0]), 2)
    down = (regions.rows[-1 - pixel] for pixel in reversed(_pixels(y, regions.y, len(regions.rows), rows_per_cell)))
    return ["".join(row[pixel] for pixel in across) for row in down]


def _pixels(scale: Scale, span: Span, count: int, parts: int) -> list[int]:
    """Which of `count` pixels falls on each of the `parts` of every cell."""
    values = (scale.value((part + 0.5) / parts) for part in range(parts * scale.cells))
    shares = ((value - span[0]) / (span[1] - span[0]) for value in values)
    return [min(max(int(share * count), 0), count - 1) for share in shares]


def _outline(canvas: Canvas, dots: list[str]) -> None:
    for y, (row, below) in enumerate(zip(dots, [*dots[1:], dots[-1]], strict=True)):
        for x, (group, right, under) in enumerate(zip(row, row[1:] + row[-1], below, strict=True)):
            if not group == right == under:
                canvas.dot(x, y, palette.PLAIN)


def _mark(quarters: str, tinted: bool) -> Mark:
    main = max(sorted(quarters, reverse=True), key=quarters.count)
    group = int(main)
    if not tinted:
        return Mark(palette.shade(group), group)
    others = quarters.replace(main, "")
    if not others:
        # The shade is invisible on its own tint, but survives copying the text.
        return Mark(palette.shade(group), group, group, wash=True)
    edge = sum(1 << corner for corner, digit in enumerate(quarters) if digit != main)
    return Mark(_QUADRANTS[edge], int(others[0]), group, wash=True)
