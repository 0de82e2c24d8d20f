"""The checks of a calculation written in a bank."""

import re
from collections.abc import Callable, Iterator
from random import Random

from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds import placeholders
from parcial_cli.questions.kinds.answer_format import refuse_two_readings
from parcial_cli.questions.kinds.mistake import keyed_answers
from parcial_cli.questions.kinds.template import Range, Template
from parcial_cli.text import quoted

_DRAWS_CHECKED, _FEWEST_ALLOWED = 200, 10
_USUAL_COLLISIONS = 0.5  # above this share of the draws, the author is told


def reading_faults(template: Template) -> Iterator[Fault]:
    """Values and expressions that cannot be read."""
    faults = [Fault(text, "variables") for each in template.variables.items() for text in _variable_faults(*each)]
    yield from faults
    yield from template.format.faults()
    if template.conditions and not template.variables:
        yield Fault("«condicion» necesita «variables». Agregalas o borrala.", "condicion")
    if faults:
        return
    texts = keyed_answers(template.answer, template.mistakes)
    try:
        texts += [("condicion", side) for left, _, right in template.comparisons() for side in (left, right)]
    except Unreadable as error:
        yield Fault(str(error), "condicion")
    for key, text in texts:
        if reason := _why_unreadable(text, template.expression if template.variables else read_number):
            yield Fault(f"No puedo usar {quoted(text)}. {reason}", key)


def drawing_faults(template: Template) -> Iterator[Fault]:
    """Too few draws are of use."""
    allowed = list(template.allowed_draws(Random(0), _DRAWS_CHECKED))
    collisions = [(values, pair) for values in allowed if (pair := template.collision(values))]
    if len(allowed) < (_FEWEST_ALLOWED if template.variables else 1):
        yield Fault("Casi ningún sorteo cumple la condición y se puede calcular. Revisá los rangos.", "variables")
    elif len(collisions) > _USUAL_COLLISIONS * len(allowed):
        values, (name, other) = collisions[0]
        example = ", ".join(f"{variable} = {writing.decimal(value)}" for variable, value in values.items())
        yield Fault(
            f"El error {name} da casi lo mismo que {other}{f' (por ejemplo con {example})' if example else ''}, "
            "y así no se puede diagnosticar. Cambiá los números o quitá ese error.",
            "errores",
        )


def statement_faults(template: Template) -> Iterator[Fault]:
    """It shows only variables that exist, and all that the answer depends on."""
    if not template.variables:
        return
    found = list(placeholders.names_in(template.statement))
    for name in sorted({name for name, is_latex in found if not is_latex} - template.variables.keys()):
        message = f"El enunciado usa {{{name}}}, que no está en «variables». Agregala o corregí el nombre."
        yield Fault(message, "enunciado")
    for name in sorted(template.expression(template.answer).symbols - {name for name, _ in found}):
        yield Fault(f"La respuesta depende de «{name}» y el enunciado no la muestra. Agregá {{{name}}}.", "enunciado")


def _variable_faults(name: str, source: Range | tuple[str, ...]) -> Iterator[str]:
    if not re.fullmatch(r"[^\W\d_]\w{0,30}", name) or name == "respuesta":
        yield f"{quoted(name)} no sirve de nombre de variable: usá una letra o una palabra corta."
    elif isinstance(source, Range):
        if as_fraction(source.step) <= 0 or source.low > source.high:
            yield f"En «{name}», «desde» no puede superar a «hasta» y «paso» va positivo."
    elif not source:
        yield f"«{name}» no tiene valores. Poné una lista, o «desde» y «hasta»."
    else:
        for text in source:
            if reason := _why_unreadable(text, read_number):
                yield f"En «{name}» no puedo usar {quoted(text)}. {reason}"


def _why_unreadable(text: str, read: Callable[[str], object]) -> str | None:
    try:
        read(text)
        refuse_two_readings(text)
    except Unreadable as error:
        return str(error)
    return None
