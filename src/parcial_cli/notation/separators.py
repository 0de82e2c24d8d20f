"""Numbers such as 1.250, whose one separator may mark thousands or decimals."""

import re
from collections.abc import Iterator

_TWO_WAYS = r"(?<![0-9])(?<![0-9][.,])(?<!^[.,])[1-9][0-9]{{0,2}}[{}][0-9]{{3}}(?![0-9]|[.,][0-9]|[eE][-+]?[0-9])"


def two_way_number(text: str, marks: str = ".,") -> str | None:
    found = re.search(_TWO_WAYS.format(marks), text)
    return found[0] if found else None


def as_thousands(text: str, marks: str = ".,") -> str:
    return re.sub(_TWO_WAYS.format(marks), lambda found: re.sub("[.,]", "", found[0]), text)


def as_decimals(text: str, marks: str = ".,") -> str:
    """A fourth decimal leaves no doubt."""
    return re.sub(_TWO_WAYS.format(marks), r"\g<0>0", text)


def respellings(text: str, *, count: bool) -> Iterator[str]:
    """The text with its points, its commas or both meaning what they usually do not in that kind of number."""
    respell = as_decimals if count else as_thousands
    yield from dict.fromkeys(respell(text, marks) for marks in (".", ",", ".,") if two_way_number(text, marks))


def which_one(number: str) -> str:
    decimals = number.replace(".", ",")
    decimals = decimals.rstrip("0").rstrip(",") if decimals.endswith("0") else f"{decimals}0"
    return (
        f"«{number}» se lee de dos maneras: escribí {as_thousands(number)} si son miles, o {decimals} si son decimales."
    )
