"""Run each code-critique script, its corrected version and its false fixes, and record what they print in its file.

This is the only place where a bank's code runs: give it only files you trust.
"""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from importlib.metadata import version
from pathlib import Path
from textwrap import indent
from typing import NoReturn

from parcial_cli.questions.kinds.code import CodeCritique, Recording
from parcial_cli.questions.loading.schema_reader import Reader, shape_of
from parcial_cli.questions.loading.yaml_tree import Node, compose

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = ("numpy", "scipy", "scikit-learn")
RECORD_KEY = "    salidas:\n"  # the last key of the file: everything from it on is rewritten


def read_exercise(path: Path) -> CodeCritique:
    """Read as the loader does, but without its checks, which refuse an exercise that has no outputs yet."""

    def refuse(line: int, message: str) -> NoReturn:
        sys.exit(f"{path}:{line}: {message}")

    match compose(path.read_bytes(), refuse):
        case Node(value={"preguntas": Node(value=[question])}):
            exercise: CodeCritique = Reader(refuse).read(question, shape_of(CodeCritique), "preguntas")
            return exercise
    sys.exit(f"{path}: expected exactly one exercise under `preguntas`")


def run(script: str, *, strict: bool) -> str:
    """What a script prints. If `strict`, a warning stops it: the student would not see it in the output."""
    with redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings():
        warnings.simplefilter("error" if strict else "ignore")
        exec(script, {"__name__": "__main__"})
    return printed.getvalue().rstrip("\n")


def record(exercise: CodeCritique, *, strict: bool) -> Iterator[Recording]:
    for variant in range(exercise.variant_count):
        script, corrected = exercise.scripts(variant)
        yield Recording(
            run(script, strict=strict),
            run(corrected, strict=strict) if exercise.changes else "",
            tuple(run(exercise.changed(variant, fix.changes), strict=strict) for fix in exercise.false_fixes),
        )


def unmet_symptoms(exercise: CodeCritique, recording: Recording) -> Iterator[str]:
    tried = zip((fix.symptom for fix in exercise.false_fixes), recording.tried, strict=True)
    for symptom, output in [(exercise.symptom, ""), *tried]:
        figures = {name: float(figure) for name, figure in exercise.figures(recording, output).items()}
        if not eval(symptom or "True", figures):
            yield symptom


def problems(exercise: CodeCritique, recordings: list[Recording], *, exact: bool) -> Iterator[str]:
    for variant, recording in enumerate(recordings):
        printed = "\n\n".join([recording.before, recording.after, *recording.tried])
        if unmet := " and ".join(unmet_symptoms(exercise, recording)):
            yield f"variant {variant + 1} does not meet `{unmet}`:\n{printed}"
        elif exact and exercise.recordings[variant : variant + 1] != (recording,):
            yield f"variant {variant + 1} differs from its record; it now prints:\n{printed}"


def write_record(path: Path, recordings: list[Recording]) -> None:
    text = path.read_text(encoding="utf-8").partition(f"\n{RECORD_KEY}")[0].rstrip("\n") + f"\n{RECORD_KEY}"
    for recording in recordings:
        text += f"      - antes: |2\n{indent(recording.before, ' ' * 10)}\n"
        if recording.after:
            text += f"        despues: |2\n{indent(recording.after, ' ' * 10)}\n"
        if recording.tried:
            text += "        intentos:\n"
            text += "".join(f"          - |2\n{indent(output, ' ' * 12)}\n" for output in recording.tried)
    path.write_text(text, encoding="utf-8", newline="\n")


def is_pinned(constraints: Path) -> bool:
    pins = constraints.read_text(encoding="utf-8").lower().split()
    return all(f"{library}=={version(library)}" in pins for library in LIBRARIES)


def process(path: Path, *, pinned: bool, check: bool) -> list[str]:
    """One file's problems. Without any, and unless only checking, its record is rewritten."""
    exercise = read_exercise(path)
    recordings = list(record(exercise, strict=pinned))
    found = [f"{path}: {problem}" for problem in problems(exercise, recordings, exact=pinned and check)]
    if not found and not check:
        write_record(path, recordings)
    return found


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="one exercise each (default: all of bank/codigo)")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a record or a symptom is off")
    parser.add_argument("--constraints", type=Path, default=ROOT / "constraints.txt", help="the pinned versions")
    options = parser.parse_args(arguments)
    pinned = is_pinned(options.constraints)
    if not pinned and not options.check:
        parser.error(f"recording needs the versions of {', '.join(LIBRARIES)} in {options.constraints}")
    files = options.files or sorted((ROOT / "bank" / "codigo").glob("codigo-*.yaml"))
    failed = 0
    with ProcessPoolExecutor() as pool:
        each = pool.map if len(files) > 1 else map
        for found in filter(None, each(partial(process, pinned=pinned, check=options.check), files)):
            failed += 1
            print(*found, sep="\n", file=sys.stderr)
    done = (
        "recorded" if not options.check else "reproduced exactly" if pinned else "show their symptom (other versions)"
    )
    print(f"{len(files) - failed} of {len(files)} exercises {done}")
    return 1 if failed else 0


if __name__ == "__main__":
    os.environ["OMP_NUM_THREADS"] = "1"  # there is already a process to each core
    sys.exit(main())
