"""The glyphs and colours of each group. Mid-tones read on light and dark backgrounds; tints bring their own ink."""

from functools import cache

from rich.style import Style

from parcial_cli.exercise.figure import Emphasis

# An ink is a group number, or one of these.
PLAIN, MUTED = -1, -2

# Blue and orange come first: they stay apart under the common kinds of colour blindness.
_COLOURS = (33, 166, 35, 134, 161, 37)
_TINTS = (153, 223, 151, 183, 218, 152)
_ON_TINT = (19, 124, 22, 54, 89, 23)
_GREY, _DARK = 244, 235

_MARKERS = {"plain": "●△■◇▼☆", "faint": "○△□◇▽☆", "strong": "●▲■◆▼★", "error": "×", "centre": "✚"}
_NEUTRAL_MARKERS = {"plain": "•", "faint": "·", "strong": "◉", "error": "×", "centre": "✚"}
_SHADES = " ░▒╱╲▓"
_FILLS = "█▒▓▚▞▤"


def ink_of(group: int | None) -> int:
    return PLAIN if group is None else group


def stroke_ink(group: int | None) -> int:
    return MUTED if group is None else group


def marker(group: int | None, emphasis: Emphasis = "plain") -> str:
    if group is None:
        return _NEUTRAL_MARKERS[emphasis]
    return _MARKERS[emphasis][group % len(_MARKERS[emphasis])]


def shade(group: int) -> str:
    """The texture of a decision region, light enough for points to stand out on it."""
    return _SHADES[group % len(_SHADES)]


def fill(group: int | None) -> str:
    """The texture of a bar."""
    return "░" if group is None else _FILLS[group % len(_FILLS)]


@cache
def style(ink: int, tint: int | None, bold: bool, wash: bool) -> Style:
    if wash:
        colour: int | None = _TINTS[ink % len(_TINTS)]
    elif ink >= 0:
        colour = (_COLOURS if tint is None else _ON_TINT)[ink % len(_COLOURS)]
    elif tint is not None:
        colour = _DARK
    else:
        colour = _GREY if ink == MUTED else None
    return Style(
        color=None if colour is None else f"color({colour})",
        bgcolor=None if tint is None else f"color({_TINTS[tint % len(_TINTS)]})",
        bold=bold or None,
    )
