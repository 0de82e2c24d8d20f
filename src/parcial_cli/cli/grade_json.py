"""The public JSON of grades."""

from parcial_cli.exercise.grade import Grade, PartGrade


def part_grade_json(grade: PartGrade) -> dict[str, object]:
    shape: dict[str, object] = {
        "nombre": grade.name,
        "estado": grade.state,
        "sugerido": grade.suggested,
        "puntaje": grade.score,
        "leido": grade.read,
        "error": grade.mistake,
        "mensaje": grade.message,
    }
    if grade.reason:
        shape["motivo"] = grade.reason
    if grade.ideas:
        shape["ideas"] = [{"idea": m.idea, "presente": m.found, "palabras": m.words} for m in grade.ideas]
    return shape


def grade_json(grade: Grade) -> dict[str, object]:
    return {
        "estado": grade.state,
        "sugerido": grade.suggested,
        "puntaje": grade.score,
        "partes": [part_grade_json(part) for part in grade.parts],
    }
