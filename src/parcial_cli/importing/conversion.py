"""A draft as a bank's question, by the counterpart of its kind."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from parcial_cli.importing.draft import Draft, DraftAnswer, Unusable
from parcial_cli.notation.separators import as_decimals, two_way_number, which_one

QuestionDict = dict[str, Any]  # a question, with the bank's keys

_APART = Decimal("0.05")  # closer than this, two results cannot be told apart
_MOST_OPTIONS = 26


class _Number(NamedTuple):
    value: Decimal
    margin: Decimal
    answer: DraftAnswer


def option_texts(question: QuestionDict) -> list[str]:
    """Also of a bank edited by hand, where an option may be anything."""
    return [str(each.get("texto") if isinstance(each, dict) else each) for each in question.get("opciones", ())]


def separated(draft: Draft) -> Iterator[Draft]:
    """Pairs to match become a choice each; anything else stays whole."""
    if draft.kind != "pairs":
        yield draft
        return
    partners = list(dict.fromkeys(pair.partner for pair in draft.answers))
    asked = [pair for pair in draft.answers if pair.text]
    if not asked or len(draft.answers) > _MOST_OPTIONS:
        raise Unusable(f"Un emparejamiento lleva entre 2 y {_MOST_OPTIONS} pares.")
    for pair in asked:
        right = {other.partner for other in asked if other.text == pair.text}
        yield replace(
            draft,
            kind="choice",
            statement=f"{draft.statement}\n{pair.text}",
            answers=[DraftAnswer(partner, 100 * (partner in right)) for partner in partners],
            piece=pair.text,
            losses=[*draft.losses, f"El emparejamiento se partió en {len(asked)} preguntas de opciones."],
        )


def converted(draft: Draft) -> QuestionDict:
    """What it cannot keep is added to the draft's losses."""
    if not draft.statement.strip():
        raise Unusable("No tiene enunciado.")
    explanations = list(draft.explanations)
    match draft.kind:
        case "choice" | "pairs":
            kind, keys = "opciones", _choice(draft)
        case "verdict":
            kind, keys = "vf", {"veredicto": "verdadero" if draft.verdict else "falso"}
            keys |= {"respuesta": draft.reason} if draft.reason else {"justificar": "falso"}
        case "number":
            kind, keys = _numerical(draft, explanations)
        case "short":
            kind, keys = "abierta", _short(draft, explanations)
        case "card":
            if not draft.answers and not any(explanations):
                raise Unusable("No trae respuesta ni retroalimentación con qué comparar lo que respondas.")
            kind, keys = "abierta", {"respuesta": "".join(answer.text for answer in draft.answers)}
    explanation = "\n".join(dict.fromkeys(filter(None, explanations)))
    hints = list(filter(None, draft.hints))
    question = {"tipo": kind, "enunciado": draft.statement, **keys, "pista": hints, "explicacion": explanation}
    return without_blanks(question)


def without_blanks(keys: QuestionDict) -> QuestionDict:
    return {key: value for key, value in keys.items() if value}


def _choice(draft: Draft) -> QuestionDict:
    if not 2 <= len(draft.answers) <= _MOST_OPTIONS:
        raise Unusable(f"Una pregunta de opciones lleva entre 2 y {_MOST_OPTIONS}.")
    full = [answer for answer in draft.answers if answer.is_right]
    earning = [answer for answer in draft.answers if answer.percent > 0]
    right = full if full or draft.single else earning
    if sum(answer.percent for answer in right) < 98:  # thirds are written 33
        raise Unusable("No hay opciones marcadas como correctas que sumen el 100 %.")
    if len(full) > 1 and (draft.single or len(full) < len(draft.answers)):
        draft.losses.append("Varias opciones valían el 100 %: acá hay que elegirlas todas.")
    draft.losses += [
        f"«{each.text[:40]}» daba parte del puntaje: acá es incorrecta." for each in earning if each not in right
    ]
    if max(answer.percent for answer in right) - min(answer.percent for answer in right) > 1:
        draft.losses.append("Las opciones correctas pesaban distinto: acá pesan lo mismo.")
    return {
        "opciones": list(map(_option, draft.answers)),
        "respuesta": [answer.text for answer in right] if len(right) > 1 else right[0].text,
        "mezclar": "" if draft.shuffled else "falso",
    }


def _option(answer: DraftAnswer) -> str | dict[str, str]:
    return {"texto": answer.text, "explicacion": answer.feedback} if answer.feedback else answer.text


def _short(draft: Draft, explanations: list[str]) -> QuestionDict:
    answers = [answer._replace(text=answer.text.replace("\\*", "*")) for answer in draft.answers]
    if not (right := [answer.text for answer in answers if answer.is_right and answer.text.strip("*")]):
        raise Unusable("Ninguna respuesta vale el 100 %.")
    if any(re.search(r"(?<!\\)\*", answer.text) and answer.percent > 0 for answer in draft.answers):
        draft.losses.append("El «*» de una respuesta queda como texto, no como comodín.")
    if len(right) > 1:
        explanations.append(f"También vale: {'; '.join(right[1:])}")
    explanations += map(_feedback, answers)
    return {
        "respuesta": right[0],
        "correctas": right,
        "parciales": [answer.text for answer in answers if 0 < answer.percent < 100],
        "incorrectas": [answer.text for answer in answers if answer.percent <= 0 and answer.text.strip("*")],
    }


def _feedback(answer: DraftAnswer) -> str:
    if not answer.feedback or answer.is_right:
        return answer.feedback
    return f"Si respondiste {'otra cosa' if answer.text == '*' else f'«{answer.text}»'}: {answer.feedback}"


def _numerical(draft: Draft, explanations: list[str]) -> tuple[str, QuestionDict]:
    """A calculation; or an open question, if it has right answers too far apart for one margin."""
    explanations += (_feedback(answer) for answer in draft.answers if answer.text == "*" or answer.is_right)
    numbers = [_number(answer) for answer in draft.answers if answer.text != "*"]
    if not (right := [number for number in numbers if number.answer.is_right]):
        raise Unusable("Ningún número vale el 100 %.")
    key = right[0].value
    margin = max(number.margin for number in right if number.value == key)
    others = [number.value for number in right if abs(number.value - key) > margin]
    if any(abs(value - key) > max(_APART * abs(key), _last_place(value)) for value in others):
        draft.losses.append("Acepta varios resultados distintos: quedó como pregunta abierta.")
        explanations += (_feedback(number.answer) for number in numbers)
        results = (_spelt(each.value) + (f" ± {_spelt(each.margin)}" if each.margin else "") for each in right)
        return "abierta", {"respuesta": " o ".join(results)}
    if others:
        draft.losses.append(f"También aceptaba {'; '.join(map(_spelt, others))}: acá vale solo el margen del primero.")
    wrong = [number for number in numbers if not number.answer.is_right]
    return "cuenta", {
        "respuesta": _spelt(key),
        "tolerancia": "" if draft.answers[0].tolerance is None else _spelt(margin),
        "errores": _mistakes(wrong, key, margin, draft, explanations),
    }


def _mistakes(
    wrong: list[_Number], key: Decimal, margin: Decimal, draft: Draft, explanations: list[str]
) -> list[QuestionDict]:
    """One too near the key, or an earlier mistake, leaves only its feedback."""
    mistakes, taken = [], [key]
    for value, _, answer in wrong:
        shown = _spelt(value)
        is_apart = all(abs(value - other) > max(margin, _APART * max(abs(other), abs(value))) for other in taken)
        earns_half = is_apart and answer.percent == 50
        if is_apart:
            taken.append(value)
            mistake = {"error": f"respondiste {shown}", "respuesta": shown, "explicacion": answer.feedback}
            mistakes.append(without_blanks(mistake | {"convencion": "verdadero" if earns_half else ""}))
        else:
            explanations.append(answer.feedback if value == key else _feedback(answer._replace(text=shown)))
        if answer.percent > 0 and not earns_half:
            draft.losses.append(f"No se conserva el puntaje parcial cerca de {shown}.")
    return mistakes


def _number(answer: DraftAnswer) -> _Number:
    if ".." in answer.text:
        low, high = map(_decimal, answer.text.split("..", 1))
        return _Number((low + high) / 2, abs(high - low) / 2, answer)
    value, tolerance = _decimal(answer.text), answer.tolerance or "0"
    unit = value / 100 if tolerance.endswith("%") else 1
    return _Number(value, abs(_decimal(tolerance.rstrip("%")) * unit), answer)


def _decimal(text: str) -> Decimal:
    if number := two_way_number(text, ","):
        raise Unusable(which_one(number))
    if not re.fullmatch(r"[-+]?(?:[0-9]{1,30}[.,]?[0-9]{0,30}|[.,][0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?", text.strip()):
        raise Unusable(f"«{text[:40]}» no es un número.")
    return Decimal(text.replace(",", "."))


def _last_place(value: Decimal) -> Decimal:
    """How far it may be from the number that it rounds; a whole number rounds none."""
    places = len(f"{value:f}".partition(".")[2])
    return Decimal(10) ** -places / 2 if places > 1 else Decimal(0)


def _spelt(value: Decimal) -> str:
    return as_decimals(f"{value.normalize():f}".replace(".", ","))
