"""A sheet of questions and answers, saved as CSV or TSV."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from string import ascii_lowercase

from parcial_cli.errors import UserError
from parcial_cli.importing.draft import Draft, DraftAnswer, Remark, Unusable
from parcial_cli.importing.html_text import from_mixed, has_tags
from parcial_cli.importing.rows import NumberedRow, delimiter_name, read_rows
from parcial_cli.notation.separators import two_way_number
from parcial_cli.vocabulary import slug

_DELIMITERS = "\t;,|"
_ROWS_ABOVE_HEADER = 20
_COLUMNS = {
    "pregunta": "preguntas?|enunciado|consigna|questions?|anverso|frente|front|termino|term",
    "respuesta": "respuestas?(?:-correctas?)?|(?:opcion-)?correcta|rta|(?:correct-)?answers?"
    "|reverso|dorso|back|definicion|definition",
    "explicacion": "explicacion|retroalimentacion|comentarios?|explanation|feedback",
    "tema": "tema|categoria|unidad|mazo|topic|category|deck",
    "etiquetas": "etiquetas?|tags?",
    "pista": "pistas?|hint",
    "tolerancia": "tolerancia|tolerance",
    "id": "id",
    "opcion": "(?:(?:opcion|option)-?)?[a-h]|(?:opcion|option|distractor|incorrecta)-?[1-9]",
}
_VERDICTS = {"verdadero": True, "true": True, "falso": False, "false": False}
_VERDICT_LETTERS = {"v": True, "f": False}


def read_spreadsheet(text: str) -> Iterator[Draft | Remark]:
    if found := find_header(text):
        delimiter, (start, titles) = found
    else:
        delimiter, start, titles = _delimiter_of_pairs(text), 0, ["pregunta", "respuesta"]
        message = "No hay encabezado: tomé la primera columna como pregunta y la segunda como respuesta."
        yield Remark(1, message, skipped=False)
    columns = list(map(_column, titles))
    if repeated := [name for name in _COLUMNS if name != "opcion" and columns.count(name) > 1]:
        raise UserError(f"En la línea {start} hay más de una columna de «{repeated[0]}». Dejá una sola.")
    if unused := [f"«{title[:30]}»" for title, column in zip(titles, columns, strict=True) if title and not column]:
        yield Remark(start, f"No se usan estas columnas: {', '.join(unused)}.", skipped=False)
    for line, cells in read_rows(text, delimiter):
        if line < start:
            yield Remark(line, "Está arriba del encabezado: lo tomé como un título.", skipped=False)
        elif line > start and cells != titles:
            try:
                _refuse_untitled(cells, titles, delimiter)
                yield _question(line, list(zip(columns, cells, strict=False)))
            except Unusable as error:
                yield Remark(line, str(error))


def _refuse_untitled(cells: list[str], titles: list[str], delimiter: str) -> None:
    if any(cell and not title for cell, title in zip_longest(cells, titles)):
        raise Unusable(f"Tiene una celda sin columna. Un texto con {delimiter_name(delimiter)} va entre comillas.")


def _column(title: str) -> str:
    name = slug(title[:40]).strip(":.*¿?")
    return next((column for column, names in _COLUMNS.items() if re.fullmatch(names, name)), "")


def find_header(text: str) -> tuple[str, NumberedRow] | None:
    for delimiter in _DELIMITERS:
        with suppress(UserError):
            for row in islice(read_rows(text, delimiter), _ROWS_ABOVE_HEADER):
                if {"pregunta", "respuesta"} <= set(map(_column, row.cells)):
                    return delimiter, row
    return None


def _delimiter_of_pairs(text: str) -> str:
    """The one that leaves two cells in most rows."""
    for delimiter in _DELIMITERS:
        with suppress(UserError):
            sizes = [len(list(filter(None, cells))) for _, cells in read_rows(text, delimiter)]
            if 2 * sizes.count(2) > len(sizes):
                return delimiter
    raise UserError(
        "No encuentro las columnas. Poné arriba los títulos «pregunta» y «respuesta», y revisá las comillas."
    )


def _question(line: int, cells: list[tuple[str, str]]) -> Draft:
    cells = [(column, from_mixed(cell) if has_tags(cell) else cell) for column, cell in cells]
    row = dict.fromkeys(_COLUMNS, "") | dict(cells)
    statement, answer = row["pregunta"], row["respuesta"]
    if not answer:
        raise Unusable("No tiene respuesta.")
    draft = Draft(
        line,
        "card",
        statement,
        [DraftAnswer(answer)],
        explanations=[row["explicacion"]],
        hints=[row["pista"]],
        identity=row["id"],
        category=(row["tema"],) if row["tema"] else (),
        tags=re.split("[,;]", row["etiquetas"]),
    )
    # Alone, «F» may also be the answer to a question.
    is_question = "?" in statement and "falso" not in statement.lower()
    verdicts = _VERDICTS if is_question else _VERDICTS | _VERDICT_LETTERS
    if any(options := [cell for column, cell in cells if column == "opcion"]):
        draft.kind, draft.answers = "choice", _options(options, answer)
    elif (verdict := verdicts.get(answer.lower().rstrip("."))) is not None:
        draft.kind, draft.verdict, draft.answers = "verdict", verdict, []
    elif re.fullmatch(r"-?[0-9.,]+", answer) and (number := two_way_number(answer)):
        draft.losses.append(f"«{number}» puede tener miles o decimales: quedó como pregunta abierta.")
    elif re.fullmatch(r"-?(?:0|[1-9][0-9]{0,14})(?:[.,][0-9]+)?", answer):
        draft.kind, draft.answers = "number", [DraftAnswer(answer, tolerance=row["tolerancia"] or None)]
    return draft


def _options(options: list[str], answer: str) -> list[DraftAnswer]:
    """The answer is an option's text, or the letters of the right ones."""
    right = {position for position, option in enumerate(options) if option == answer}
    right = right or {position for position, option in enumerate(options) if option.lower() == answer.lower()}
    letters = set(re.split(r"[\s,;.)]+", answer.lower())) - {"", "y"}
    if letters and letters <= set(ascii_lowercase[: len(options)]):
        by_letter = {ascii_lowercase.index(letter) for letter in letters}
        if right not in (set(), by_letter):
            raise Unusable(f"La respuesta «{answer}» puede ser el texto de una opción o la letra de otra.")
        right = by_letter
    if not right or not all(options[position] for position in right):
        raise Unusable(f"La respuesta «{answer[:40]}» no es el texto ni la letra de una opción.")
    return [DraftAnswer(option, 100 * (position in right)) for position, option in enumerate(options) if option]
