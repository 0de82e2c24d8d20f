"""How the built-in bank grades labelled answers that are not among its examples, and that nothing was fitted on.

python benchmarks/written_grading.py [ANSWERS.jsonl]
"""

import json
import sys
from functools import cache
from pathlib import Path

from parcial_cli.grading.written.judge import grade_text
from parcial_cli.questions.library import open_library


def main(path: Path) -> None:
    library = open_library()
    parts = cache(lambda id: {part.name: part for part in library.question(library.find(id)).written_parts()})
    rows = []
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        part = parts(case["id"])[case.get("parte", "respuesta")]
        rows.append((case, grade_text(part, case["respuesta"], library.reference(part))))
    for name, chosen in {
        "all": rows,
        "written to fool it": [row for row in rows if row[0].get("rasgo") == "trampa"],
        "worded like no example": [row for row in rows if row[1].reason != "igual-a-un-ejemplo"],
    }.items():
        decided = [grade.state == case["etiqueta"] for case, grade in chosen if grade.state != "dudosa"]
        right = [grade.state for case, grade in chosen if case["etiqueta"] == "correcta"]
        others = [grade.state for case, grade in chosen if case["etiqueta"] != "correcta"]
        print(
            f"{name}: {len(chosen)} answers, {sum(grade.suggested == case['etiqueta'] for case, grade in chosen)} "
            f"suggested rightly; {len(decided)} decided, {sum(decided)} rightly; of {len(right)} right, "
            f"{right.count('correcta')} confirmed and {right.count('parcial') + right.count('incorrecta')} failed; "
            f"{others.count('correcta')} of {len(others)} others passed"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("written_answers.jsonl"))
