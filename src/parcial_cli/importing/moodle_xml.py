"""Moodle XML."""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from html import unescape
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from parcial_cli.errors import UserError
from parcial_cli.importing.draft import BLANK, Draft, DraftAnswer, DraftKind, Remark, Unusable, moodle_category, weighed
from parcial_cli.importing.html_text import MAX_NESTING, from_html, from_mixed, refuse_malformed

MAX_GAPS = 100
_FIELD_MARK = "\ufdd2"  # holds a field's place while the HTML around it becomes text
_FIELD_OPENS = r"\{\d*:([A-Z_]+):"
_FIELD = re.compile("(?s)" + _FIELD_OPENS + r"(.{1,20000}?)(?<!\\)\}")
_FIELD_KINDS: dict[str, DraftKind] = {
    "NUMERICAL|NM": "number",
    "MULTI(?:CHOICE|RESPONSE).*|M[CR].*": "choice",
    "SHORTANSWER.*|SAC?|MWC?": "short",
}
_FEEDBACK = ("generalfeedback", "correctfeedback", "partiallycorrectfeedback", "incorrectfeedback")
_STOCK_FEEDBACK = re.compile(
    r"(?i)(?:your answer is|(?:su )?respuesta(?: es)?) (?:partially |parcialmente )?(?:in)?correcta?\.?"
)


def read_moodle_xml(text: str) -> Iterator[Draft | Remark]:
    category: tuple[str, ...] = ()
    for question in _parse(text).findall("question"):
        line = int(question.get("line", 0))
        if question.get("type") == "category":
            category = moodle_category(question.findtext("category/text", ""))
            continue
        try:
            yield from _drafts(question, _common(question, line, category))
        except Unusable as error:
            yield Remark(line, str(error))


def _parse(text: str) -> Element:
    """Each question gets its line. With no DOCTYPE there are no entities to expand or to fetch."""
    builder, parser, depth = TreeBuilder(), expat.ParserCreate(), 0
    skipped = text[: text.find("<")].count("\n")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > MAX_NESTING:
            raise UserError(f"El XML tiene más de {MAX_NESTING} niveles de anidamiento.")
        builder.start(tag, attributes | {"line": str(parser.CurrentLineNumber + skipped)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def refuse(*_: object) -> None:
        raise UserError("El XML trae un DOCTYPE, que Moodle no usa y acá no se acepta. Borralo.")

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.StartDoctypeDeclHandler, parser.buffer_text = refuse, True
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise UserError(f"El XML está mal formado o cortado en la línea {error.lineno + skipped}.") from None
    if (root := builder.close()).tag != "quiz":
        raise UserError("No es un XML de preguntas de Moodle: tiene que empezar con <quiz>.")
    return root


def _source(element: Element | None) -> str:
    if element is None or (text := element.find("text")) is None:
        return ""
    if len(text):
        raise Unusable("Tiene HTML suelto dentro de <text>. Ponelo entre <![CDATA[ y ]]>.")
    return (text.text or "").strip()


def _text(element: Element | None, source: str | None = None) -> str:
    source = _source(element) if source is None else source
    style = "" if element is None else element.get("format")
    if style in ("plain_text", "markdown"):
        return source
    return from_html(source) if style == "html" else from_mixed(source)


def _common(question: Element, line: int, category: tuple[str, ...]) -> Draft:
    feedback = (_text(question.find(tag)) for tag in _FEEDBACK)
    draft = Draft(
        line,
        "card",
        _text(question.find("questiontext")),
        explanations=[said for said in feedback if not _STOCK_FEEDBACK.fullmatch(said)],
        hints=list(map(_text, question.findall("hint"))),
        name=_source(question.find("name")),
        identity=question.findtext("idnumber", "").strip(),
        category=category,
        tags=list(map(_source, question.findall("tags/tag"))),
    )
    for file in question.iter("file"):
        with suppress(ValueError):  # it is then reported as a missing picture
            name = f"@@PLUGINFILE@@{file.get('path', '/')}{file.get('name')}"
            draft.files[name] = base64.b64decode(file.text or "")
    if question.findtext("image", "").strip():
        draft.losses.append("Su imagen viene en <image>, de un Moodle anterior al 2: no se importó.")
    return draft


def _drafts(question: Element, draft: Draft) -> list[Draft]:
    match kind := question.get("type", ""):
        case "multichoice" | "multichoiceset" | "oumultiresponse":
            draft.kind, draft.answers = "choice", _answers(question, is_html=True)
            draft.single = kind == "multichoice" and _is_on(question.findtext("single", "true"))
            draft.shuffled = _is_on(question.findtext("shuffleanswers", "false"))
        case "truefalse":
            answers = _answers(question)
            draft.kind, draft.verdict = "verdict", _verdict(answers)
            draft.explanations[:0] = (answer.feedback for answer in answers)
        case "shortanswer":
            draft.kind, draft.answers = "short", _answers(question)
        case "numerical":
            draft.kind, draft.answers = "number", _answers(question)
            _add_unit(question, draft)
        case "matching" | "match":
            pairs = question.findall("subquestion")
            draft.kind = "pairs"
            draft.answers = [DraftAnswer(_text(pair), partner=_source(pair.find("answer"))) for pair in pairs]
        case "essay":
            _add_essay(question, draft)
        case "cloze" | "multianswer":
            return _gaps(question.find("questiontext"), draft)
        case "description":
            raise Unusable("Es una descripción, no una pregunta.")
        case _:
            raise Unusable(f"El tipo «{kind[:40]}» de Moodle no tiene equivalente.")
    return [draft]


def _is_on(setting: str) -> bool:
    return setting.strip().lower() not in ("", "0", "false")


def _answers(question: Element, *, is_html: bool = False) -> list[DraftAnswer]:
    return [
        DraftAnswer(
            _text(answer) if is_html else _source(answer),
            _percent(answer.get("fraction", "0")),
            _text(answer.find("feedback")),
            answer.findtext("tolerance", "").strip() or "0",
        )
        for answer in question.findall("answer")
    ]


def _percent(written: str) -> float:
    if not re.fullmatch(r"\s*-?[0-9]+(?:[.,][0-9]*)?\s*", written):
        raise Unusable(f"El puntaje «{written[:40]}» no es un número.")
    return float(written.replace(",", "."))


def _verdict(answers: list[DraftAnswer]) -> bool:
    right = [position for position, answer in enumerate(answers) if answer.percent == 100]
    if len(right) != 1:
        raise Unusable("Entre verdadero y falso, una sola tiene que valer 100.")
    # Old files name them in their own language, the true one first.
    said = from_html(answers[right[0]].text).lower()
    return said in ("true", "verdadero") or (said not in ("false", "falso") and right == [0])


def _add_essay(question: Element, draft: Draft) -> None:
    guide = _text(question.find("graderinfo"))
    # How a true/false with its justification is exported from here.
    if "vf" in draft.tags and (opening := re.match(r"(?i)(?:v(?:erdadero)?|f(?:also)?)\b", guide)):
        draft.kind, draft.verdict = "verdict", opening[0].lower().startswith("v")
        draft.statement = draft.statement.partition("\n¿Verdadero o falso?")[0]
        draft.reason = guide.partition("\n• ")[0]
    elif guide:
        draft.answers = [DraftAnswer(guide)]


def _add_unit(question: Element, draft: Draft) -> None:
    units = {unit.findtext("unit_name", ""): unit.findtext("multiplier", "") for unit in question.iter("unit")}
    if base := next((name for name, factor in units.items() if re.fullmatch(r"1(?:\.0*)?", factor.strip())), ""):
        draft.statement += f"\nRespondé en {base}, sin escribir la unidad."
    if units.keys() - {base}:
        draft.losses.append(f"No se aceptan las unidades {', '.join(sorted(units.keys() - {base}))}.")


def _gaps(statement: Element | None, common: Draft) -> list[Draft]:
    """A question for each embedded answer, with the others left blank."""
    refuse_malformed(source := _source(statement))
    if len(re.findall(_FIELD_OPENS, source)) > MAX_GAPS or not (fields := list(_FIELD.finditer(source))):
        raise Unusable(f"Una pregunta anidada (cloze) lleva entre 1 y {MAX_GAPS} huecos.")
    around = _text(statement, _FIELD.sub(_FIELD_MARK, source)).split(_FIELD_MARK)
    if len(fields) == 1:
        return [_gap(fields[0], replace(common, statement=BLANK.join(around)))]
    common.losses.append(f"Se partió en {len(fields)} preguntas, una por hueco.")
    drafts = []
    for number, field in enumerate(fields, 1):
        text = f"{BLANK.join(around[:number])}[¿?]{BLANK.join(around[number:])}\nRespondé lo que va en [¿?]."
        drafts.append(_gap(field, replace(common, statement=text, piece=str(number))))
    return drafts


def _gap(field: re.Match[str], draft: Draft) -> Draft:
    kind = next((kind for names, kind in _FIELD_KINDS.items() if re.fullmatch(names, field[1])), None)
    if kind is None:
        raise Unusable(f"El hueco de tipo «{field[1][:40]}» no tiene equivalente.")
    return replace(
        draft,
        kind=kind,
        answers=[_alternative(each, kind) for each in re.split(r"(?<!\\)~", field[2]) if each],
        single=not re.match("MULTIRESPONSE|MR", field[1]),
        shuffled=field[1].endswith("S"),
        losses=[*draft.losses],
    )


def _alternative(written: str, kind: DraftKind) -> DraftAnswer:
    written = written.strip()
    percent, written = (100, written[1:]) if written.startswith("=") else weighed(written, 0)
    sides = re.split(r"(?<!\\)(?<!&)(?<!&amp;)#", written, maxsplit=1)
    text, feedback = (from_mixed(unescape(re.sub(r'\\([}#~/"])', r"\1", side))).strip() for side in [*sides, ""][:2])
    if kind != "number":
        return DraftAnswer(text, percent, feedback)
    value, _, tolerance = text.partition(":")
    return DraftAnswer(value, percent, feedback, tolerance or "0")
