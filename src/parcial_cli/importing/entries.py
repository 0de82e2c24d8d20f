"""A draft as a bank's entry, by the counterpart of its kind."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any, assert_never

from parcial_cli.importing.draft import Answer, Draft, Unusable
from parcial_cli.notation.separators import as_decimals, two_way_number, which_one

Written = dict[str, Any]  # a question, with the bank's keys

_APART = Decimal("0.05")  # closer than this, two results cannot be told apart
_MOST_PAIRS = 26


def separated(draft: Draft) -> Iterator[Draft]:
    """Pairs to match become a choice each; anything else stays whole."""
    if draft.kind != "pairs":
        yield draft
        return
    partners = list(dict.fromkeys(pair.partner for pair in draft.answers))
    asked = [pair for pair in draft.answers if pair.text]
    if not asked or len(draft.answers) > _MOST_PAIRS:
        raise Unusable(f"Un emparejamiento lleva entre 2 y {_MOST_PAIRS} pares.")
    for position, pair in enumerate(asked):
        right = {other.partner for other in asked if other.text == pair.text}
        yield replace(
            draft,
            kind="choice",
            statement=f"{draft.statement}\n{pair.text}",
            answers=[Answer(partner, 100 * (partner in right)) for partner in partners],
            piece=pair.text,
            losses=[f"El emparejamiento se partió en {len(asked)} preguntas de opciones."] * (position == 0),
        )


def entry(draft: Draft) -> Written:
    """What it cannot keep is added to the draft's losses."""
    if not draft.statement.strip():
        raise Unusable("No tiene enunciado.")
    explanations = list(draft.explanations)
    match draft.kind:
        case "choice" | "pairs":
            kind, keys = "opciones", _choice(draft)
        case "verdict":
            kind, keys = "vf", {"veredicto": "verdadero" if draft.answers[0].text == "true" else "falso"}
            keys |= {"respuesta": draft.reason} if draft.reason else {"justificar": "falso"}
        case "number":
            kind, keys = _number(draft, explanations)
        case "short":
            kind, keys = "abierta", _short(draft, explanations)
        case "card":
            if not draft.answers and not any(explanations):
                raise Unusable("No trae respuesta ni retroalimentación con qué comparar lo que respondas.")
            kind, keys = "abierta", {"respuesta": "".join(answer.text for answer in draft.answers)}
        case _:
            assert_never(draft.kind)
    explanation = "\n".join(dict.fromkeys(filter(None, explanations)))
    hints = list(filter(None, draft.hints))
    written = {"tipo": kind, "enunciado": draft.statement, **keys, "pista": hints, "explicacion": explanation}
    return {key: value for key, value in written.items() if value}


def _choice(draft: Draft) -> Written:
    if not 2 <= len(draft.answers) <= 26:
        raise Unusable("Una pregunta de opciones lleva entre 2 y 26.")
    full = [answer for answer in draft.answers if answer.percent >= 100]
    earning = [answer for answer in draft.answers if answer.percent > 0]
    if not (right := full or ([] if draft.single else earning)) or sum(answer.percent for answer in right) < 98:
        raise Unusable("No hay opciones marcadas como correctas que sumen el 100 %.")
    if full[1:] and (draft.single or len(full) < len(draft.answers)):
        draft.losses.append("Varias opciones valían el 100 %: acá hay que elegirlas todas.")
    draft.losses += [
        f"«{each.text[:40]}» daba parte del puntaje: acá es incorrecta." for each in earning if each not in right
    ]
    if max(answer.percent for answer in right) - min(answer.percent for answer in right) > 1:
        draft.losses.append("Las opciones correctas pesaban distinto: acá pesan lo mismo.")
    options = [
        {"texto": text, "explicacion": feedback} if feedback else text for text, _, feedback, *_ in draft.answers
    ]
    return {
        "opciones": options,
        "respuesta": [answer.text for answer in right] if right[1:] else right[0].text,
        "mezclar": "" if draft.shuffled else "falso",
    }


def _short(draft: Draft, explanations: list[str]) -> Written:
    answers = [answer._replace(text=answer.text.replace("\\*", "*")) for answer in draft.answers]
    if not (right := [answer.text for answer in answers if answer.percent >= 100 and answer.text.strip("*")]):
        raise Unusable("Ninguna respuesta vale el 100 %.")
    if any(re.search(r"(?<!\\)\*", answer.text) and answer.percent > 0 for answer in draft.answers):
        draft.losses.append("El «*» de una respuesta queda como texto, no como comodín.")
    explanations += [f"También vale: {'; '.join(right[1:])}"] if right[1:] else []
    explanations += map(_feedback, answers)
    return {
        "respuesta": right[0],
        "correctas": right,
        "parciales": [answer.text for answer in answers if 0 < answer.percent < 100],
        "incorrectas": [answer.text for answer in answers if answer.percent <= 0 and answer.text.strip("*")],
    }


def _feedback(answer: Answer) -> str:
    if not answer.feedback or answer.percent >= 100:
        return answer.feedback
    return f"Si respondiste {'otra cosa' if answer.text == '*' else f'«{answer.text}»'}: {answer.feedback}"


def _number(draft: Draft, explanations: list[str]) -> tuple[str, Written]:
    explanations += (_feedback(answer) for answer in draft.answers if answer.text == "*" or answer.percent >= 100)
    answers = [(answer, *_interval(answer)) for answer in draft.answers if answer.text != "*"]
    if not (right := [(value, margin) for answer, value, margin in answers if answer.percent >= 100]):
        raise Unusable("Ningún número vale el 100 %.")
    key, margin = right[0][0], max(margin for value, margin in right if value == right[0][0])
    others = [value for value, _ in right if abs(value - key) > margin]
    if any(abs(value - key) > max(_APART * abs(key), _last_place(value)) for value in others):
        draft.losses.append("Acepta varios resultados distintos: quedó como pregunta abierta.")
        results = (_spelt(value) + f" ± {_spelt(margin)}" * bool(margin) for value, margin in right)
        explanations += (_feedback(answer) for answer, _, _ in answers)
        return "abierta", {"respuesta": " o ".join(results)}
    if others:
        draft.losses.append(f"También aceptaba {'; '.join(map(_spelt, others))}: acá vale solo el margen del primero.")
    mistakes, taken = [], [key]
    for answer, value, _ in (each for each in answers if each[0].percent < 100):
        is_apart = all(abs(value - other) > max(margin, _APART * max(abs(other), abs(value))) for other in taken)
        if is_apart:
            taken.append(value)
            mistake = {"error": f"respondiste {_spelt(value)}", "respuesta": _spelt(value)}
            mistake |= {"explicacion": answer.feedback} if answer.feedback else {}
            mistakes.append(mistake | ({"convencion": "verdadero"} if answer.percent == 50 else {}))
        else:
            explanations.append(_feedback(answer._replace(text=_spelt(value))) if value != key else answer.feedback)
        if answer.percent > 0 and not (is_apart and answer.percent == 50):
            draft.losses.append(f"No se conserva el puntaje parcial cerca de {_spelt(value)}.")
    tolerance = "" if draft.answers[0].tolerance is None else _spelt(margin)
    return "cuenta", {"respuesta": _spelt(key), "tolerancia": tolerance, "errores": mistakes}


def _interval(answer: Answer) -> tuple[Decimal, Decimal]:
    """Its centre and its margin."""
    if ".." in answer.text:
        low, high = map(_decimal, answer.text.split("..", 1))
        return (low + high) / 2, abs(high - low) / 2
    value, tolerance = _decimal(answer.text), answer.tolerance or "0"
    return value, abs(_decimal(tolerance.rstrip("%")) * (value / 100 if tolerance.endswith("%") else 1))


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
