"""The class of each kind of question, imported only when a question of that kind is met."""

from importlib import import_module

from parcial_cli.questions.kinds.base import Question

_CLASSES = {
    "vf": ("true_false", "TrueFalse"),
    "abierta": ("open_ended", "OpenEnded"),
    "opciones": ("choice", "MultipleChoice"),
    "cuenta": ("calculation", "CalculationQuestion"),
    "formula": ("formula", "Formula"),
    "codigo": ("code", "CodeCritique"),
    "figura": ("figure", "FigureReading"),
}


def question_class(kind: str) -> type[Question]:
    module, name = _CLASSES[kind]
    found: type[Question] = getattr(import_module(f"{__package__}.{module}"), name)
    return found
