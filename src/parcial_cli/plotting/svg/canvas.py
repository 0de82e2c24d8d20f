"""A small SVG canvas. A group has its own marker, dash and hatching, so colour is never needed to tell it apart."""

import math
from collections.abc import Iterable
from html import escape
from zlib import crc32

from parcial_cli.exercise.figure import Emphasis, Point

FONT_SIZE = 12
INK, MUTED = "#111", "#666"

_COLOURS = ("#0b5cad", "#d9730d", "#14855f", "#a8418f", "#7a6a00", "#c22f2f", "#3d8fa8", "#5a4bb0")
_TINTS = ("#e4eefa", "#fcebd9", "#dff3ea", "#f6e4f1", "#f4f0d0", "#fbe3e3", "#e0f1f5", "#e9e6f8")
_HATCHES = ("", "M0 8L8 0", "M0 4H8", "M0 0L8 8", "M4 0V8", "M0 4H8M4 0V8", "M0 0L8 8M0 8L8 0", "M3 4H5")
_DASHES = ("", "7 3", "1.5 2.5", "8 2.5 1.5 2.5", "3.5 3", "13 3", "8 2 1.5 2 1.5 2", "1.5 5")
# Each group's marker as a regular polygon: its corners (none: a circle), its turn, and whether it is filled.
_SHAPES = (
    (0, 0, True),
    (3, 0, False),
    (4, 0.5, True),
    (4, 0, False),
    (3, 0.5, True),
    (4, 0.5, False),
    (4, 0, True),
    (0, 0, False),
)


def colour(group: int | None) -> str:
    return MUTED if group is None else _COLOURS[group % len(_COLOURS)]


def dash(group: int | None) -> str:
    return _DASHES[(group or 0) % len(_DASHES)]


def text_width(text: str) -> float:
    """A generous estimate: the font is the reader's."""
    return 0.54 * FONT_SIZE * len(text)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}Z"


def _shape(at: Point, radius: float, corners: int, turn: float = 0) -> str:
    x, y = at
    if not corners:
        half = f"a{radius:.1f} {radius:.1f} 0 1 0"
        return f"M{x - radius:.1f} {y:.1f}{half} {2 * radius:.1f} 0{half} {-2 * radius:.1f} 0Z"
    angles = (2 * math.pi * (corner + turn) / corners for corner in range(corners))
    return polyline((x + 1.3 * radius * math.sin(a), y - 1.3 * radius * math.cos(a)) for a in angles) + "Z"


class SvgCanvas:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._elements: list[str] = []
        self._definitions: dict[str, str] = {}

    def svg(self, zoom: float = 1) -> str:
        """On white, so that it reads the same on a dark screen."""
        width, height = math.ceil(self.width), math.ceil(self.height)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * zoom:g}" height="{height * zoom:g}" '
            f'viewBox="0 0 {width} {height}" '
            f'font-family="Libertinus Serif, Times New Roman, serif" font-size="{FONT_SIZE + 1}">'
            f'<defs>{"".join(self._definitions.values())}</defs><rect width="100%" height="100%" fill="#fff"/>'
            f"{''.join(self._elements)}</svg>"
        )

    def embed(self, svg: str, at: Point) -> None:
        self._elements.append(f'<g transform="translate({at[0]:.1f} {at[1]:.1f})">{svg}</g>')

    def path(self, outline: str, stroke: str = INK, width: float = 1, dashes: str = "", fill: str = "none") -> None:
        dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
        self._elements.append(
            f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" '
            f'stroke-linejoin="round"{dashed}/>'
        )

    def area(self, outline: str, group: int | None, stroke: str = "none", *, hatched: bool = True) -> None:
        self.path(outline, stroke, fill="#e8e8e8" if group is None else _TINTS[group % len(_TINTS)])
        if hatched and group and (hatch := _HATCHES[group % len(_HATCHES)]):
            name = f"hatch{group}"
            self._definitions[name] = (
                f'<pattern id="{name}" width="8" height="8" patternUnits="userSpaceOnUse">'
                f'<path d="{hatch}" stroke="{colour(group)}" stroke-width="0.6" stroke-opacity="0.6"/></pattern>'
            )
            self.path(outline, "none", fill=f"url(#{name})")

    def text(self, at: Point, text: str, anchor: str = "middle", ink: str = INK, *, turned: bool = False) -> None:
        """`at` is halfway up the letters."""
        turn = " rotate(-90)" if turned else ""
        self._elements.append(
            f'<text transform="translate({at[0]:.1f} {at[1]:.1f}){turn}" y="{FONT_SIZE / 3}" '
            f'text-anchor="{anchor}" fill="{ink}">{escape(text)}</text>'
        )

    def tag(self, at: Point, text: str, group: int | None) -> None:
        """Text that stays legible over whatever is under it."""
        (x, y), half = at, text_width(text) / 2 + 1
        self.path(box(x - half, y - 6.5, x + half, y + 6.5), "none", fill="#fff")
        self.text(at, text, ink=INK if group is None else colour(group))

    def markers(self, points: Iterable[Point], group: int | None, emphasis: Emphasis = "plain") -> None:
        points, ink = list(points), colour(group)
        radius = {"faint": 1.9, "centre": 5.5}.get(emphasis, 2.8)
        if group is None and emphasis in ("plain", "faint", "error"):
            self.path("".join(_cross(point, radius) for point in points), INK if emphasis == "error" else ink, 1.2)
            return
        corners, turn, filled = _SHAPES[(group or 0) % len(_SHAPES)]
        outline = "".join(_shape(point, radius, corners, turn) for point in points)
        stroke, width = (INK, 2.0) if emphasis == "centre" else (ink, 1.0)
        self.path(outline, stroke, width, fill=ink if filled else "#fff")
        if emphasis == "strong":
            self.path("".join(_shape(point, 6, 0) for point in points), INK, 0.9)
        elif emphasis == "error":
            self.path("".join(_cross(point, 5) for point in points), INK, 1.2)

    def arrowhead(self, start: Point, tip: Point, ink: str) -> None:
        angle = math.atan2(tip[1] - start[1], tip[0] - start[0])
        wings = ((tip[0] - 9 * math.cos(angle + side), tip[1] - 9 * math.sin(angle + side)) for side in (-0.4, 0.4))
        self.path(polyline([tip, *wings]) + "Z", ink, fill=ink)

    def clip(self, outline: str) -> None:
        """Keep all that was drawn so far inside the outline."""
        name = f"clip{crc32(outline.encode()):x}"  # panels may end up in one document
        self._definitions[name] = f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
        self._elements = [f'<g clip-path="url(#{name})">', *self._elements, "</g>"]


def _cross(at: Point, arm: float) -> str:
    x, y = at
    return polyline([(x - arm, y - arm), (x + arm, y + arm)]) + polyline([(x - arm, y + arm), (x + arm, y - arm)])
