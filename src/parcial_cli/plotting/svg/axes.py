"""A pair of axes on a canvas: where values fall, and the round numbers written beside them."""

from parcial_cli.exercise.figure import Axis, Point, Span
from parcial_cli.plotting.layout import Extent, widened
from parcial_cli.plotting.scales import fit_scale
from parcial_cli.plotting.svg.canvas import FONT_SIZE, MUTED, SvgCanvas, box, polyline, text_width

_PADDING = 0.04
_LINE = 16  # the height of a line of text


def _padded(axis: Axis, extent: Extent) -> Span:
    low, high = extent.span
    before, after = (0 if end in extent.edges else _PADDING for end in extent.span)
    if axis.log:
        return low * (low / high) ** before, high * (high / low) ** after
    return low - before * (high - low), high + after * (high - low)


class Axes:
    def __init__(
        self, canvas: SvgCanvas, x: Axis, y: Axis, extents: tuple[Extent, Extent], *, equal: bool = False
    ) -> None:
        self.canvas, self.x_label, self.y_label = canvas, x.label, y.label
        self.top, self.right = 8, int(canvas.width) - 14
        self.bottom = int(canvas.height) - 4 - _LINE * ((x.ticks != ()) + bool(x.label))
        x_span, y_span = _padded(x, extents[0]), _padded(y, extents[1])
        self.left, height = 0, self.bottom - self.top
        for _ in range(1 + equal):  # the wider range of equal axes may have longer ticks
            ticks = fit_scale(y, y_span, height + 1, upright=True, stretch=False, letter=FONT_SIZE).ticks
            self.left = round(max((text_width(text) for _, text in ticks), default=0)) + 8 + _LINE * bool(y.label)
            width = self.right - self.left
            if equal:
                per_pixel = max((x_span[1] - x_span[0]) / width, (y_span[1] - y_span[0]) / height)
                x_span, y_span = widened(x_span, per_pixel * width), widened(y_span, per_pixel * height)
        self.x = fit_scale(x, x_span, width + 1, upright=False, stretch=False, letter=text_width("0"))
        self.y = fit_scale(y, y_span, height + 1, upright=True, stretch=False, letter=FONT_SIZE)

    def place(self, point: Point) -> Point:
        return self.across(point[0]), self.up(point[1])

    def across(self, value: float) -> float:
        return self.left + self.x.position(value) - 0.5

    def up(self, value: float) -> float:
        return self.bottom - self.y.position(value) + 0.5

    def holds(self, at: Point) -> bool:
        return self.left <= at[0] <= self.right and self.top <= at[1] <= self.bottom

    def tag(self, at: Point, text: str, group: int | None) -> None:
        """Moved up or down to stay inside the frame."""
        self.canvas.tag((at[0], min(max(at[1], self.top + 8), self.bottom - 8)), text, group)

    def draw_guides(self) -> None:
        lines = (polyline([(self.left, self.up(value)), (self.right, self.up(value))]) for value, _ in self.y.ticks)
        self.canvas.path("".join(lines), "#ddd", 0.6)

    def draw_frame(self) -> None:
        """Last, since it clips what came before."""
        canvas, outline = self.canvas, box(self.left, self.top, self.right, self.bottom)
        canvas.clip(outline)
        canvas.path(outline, MUTED, 0.8)
        for value, text in self.y.ticks:
            canvas.path(polyline([(self.left - 3, self.up(value)), (self.left, self.up(value))]), MUTED)
            canvas.text((self.left - 5, self.up(value)), text, "end")
        for value, text in self.x.ticks:
            x, half = self.across(value), text_width(text) / 2
            canvas.path(polyline([(x, self.bottom), (x, self.bottom + 3)]), MUTED)
            canvas.text((min(x, canvas.width - half), self.bottom + 11), text)
        canvas.text(((self.left + self.right) / 2, canvas.height - 9), self.x_label)
        canvas.text((8, (self.top + self.bottom) / 2), self.y_label, turned=True)
