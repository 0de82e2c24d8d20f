"""The grades that every objective grader gives."""

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import FormulaMistake, Mistake, Part


def right(part: Part, message: str = "") -> PartGrade:
    return PartGrade(name=part.name, state="correcta", score=1.0, message=message)


def carried_through(part: Part) -> PartGrade:
    return right(part, "Bien resuelta a partir de tu valor anterior: ese error no se cobra dos veces.")


def wrong(part: Part, message: str = "") -> PartGrade:
    return PartGrade(name=part.name, state="incorrecta", message=message)


def unreadable(part: Part, message: str) -> PartGrade:
    return PartGrade(name=part.name, state="ilegible", message=message)


def diagnosed(part: Part, mistake: Mistake | FormulaMistake) -> PartGrade:
    """Another convention earns half."""
    if mistake.convention:
        return PartGrade(name=part.name, state="parcial", score=0.5, mistake=mistake.name, message=mistake.message)
    return PartGrade(name=part.name, state="incorrecta", mistake=mistake.name, message=mistake.message)
