"""Declares a calculation on its solver, and its variants on their generators. The functions stay as they are."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from parcial_cli.calculations.catalog import DECLARED
from parcial_cli.calculations.framework.arguments import Input
from parcial_cli.calculations.framework.declaration import Calculation

_F = TypeVar("_F", bound=Callable[..., object])

# The fields of each solver's calculation, until `calculation`, which is written first and so runs last, takes them.
_fields: defaultdict[object, dict[str, Any]] = defaultdict(lambda: {"inputs": [], "generators": {}})


def calculation(name: str, title: str, *, topic: str) -> Callable[[_F], _F]:
    return _noting(lambda solve: DECLARED.update({name: Calculation(name, title, topic, solve, **_fields[solve])}))


def hints(idea: str, formula: str) -> Callable[[_F], _F]:
    return _noting(lambda solve: _fields[solve].update(idea=idea, formula=formula))


def takes(name: str, read: Callable[[str], Any] | None, help: str, **how: Any) -> Callable[[_F], _F]:
    """An `Input`. There is one for each of the solver's parameters, in their order."""
    return _noting(lambda solve: _fields[solve]["inputs"].insert(0, Input(name, read, help, **how)))


def example(arguments: str) -> Callable[[_F], _F]:
    return _noting(lambda solve: _fields[solve].update(example=arguments))


def variant(of: str, name: str) -> Callable[[_F], _F]:
    return _noting(lambda generate: DECLARED[of].generators.update({name: generate}))


def variants(of: str, settings: Mapping[str, object]) -> Callable[[_F], _F]:
    """Several from one generator, by name, each with the first argument that it gets."""
    return _noting(lambda f: DECLARED[of].generators.update({name: partial(f, v) for name, v in settings.items()}))


def _noting(note: Callable[[Any], None]) -> Callable[[_F], _F]:
    def decorate(function: _F) -> _F:
        note(function)
        return function

    return decorate
