"""Writes the large inputs: the program with ten times its bank, a history of 100,000 attempts and a file to import."""

import shutil
import sys
import time
from pathlib import Path
from random import Random

import yaml

import parcial_cli
from parcial_cli.questions.examples import examples_file
from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading.sources import built_in_root, find_sources
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import DAY
from parcial_cli.study.events import Answered, PartResult, Stamp, new_uuid

ATTEMPTS, DAYS = 100_000, 365


def tenfold(folder: Path) -> None:
    """A copy of the package, for PYTHONPATH, whose bank has every question and its examples ten times."""
    shutil.copytree(Path(parcial_cli.__file__).parent, folder / "parcial_cli")
    bank = shutil.copytree(built_in_root(), folder / "parcial_cli/bank", dirs_exist_ok=True)
    for source in find_sources(built_in_root()):
        path = bank / Path(source.path.decode()).relative_to(built_in_root())
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        for copy in range(1, 10) if "preguntas" in content else ():
            questions = [question | {"id": f"{question['id']}-{copy}"} for question in content["preguntas"]]
            kept = {key: content[key] for key in ("tema",) if key in content} | {"preguntas": questions}
            dumped = yaml.dump(kept, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
            path.with_stem(f"{path.stem}-{copy}").write_text(dumped, encoding="utf-8")
            for question in content["preguntas"]:
                if (examples := examples_file(path.parent, question["id"])).exists():
                    shutil.copy(examples, examples_file(path.parent, f"{question['id']}-{copy}"))


def history(home: Path) -> None:
    rng, entries, events = Random(0), open_library().entries, []
    start = time.time() - DAYS * DAY
    for number in range(ATTEMPTS):
        entry, right, at = rng.choice(entries), rng.random() < 0.7, start + number * DAYS * DAY / ATTEMPTS
        result = PartResult(
            name="respuesta",
            state="correcta" if right else "incorrecta",
            typed="una respuesta de largo parecido al de las que se escriben",
            score=float(right),
            mistake=None if right else f"cometiste el error {rng.randrange(3)} de {entry.id}",
            by="programa",
            seconds=45,
        )
        stamp = Stamp(uuid=new_uuid(), session=str(number // 10), at=at, offset=0, order=at)
        known = {"bank": entry.bank, "id": entry.id, "topic": entry.topic, "kind": entry.kind}
        events.append(Answered(stamp=stamp, seed=number, varies=entry.varies, parts=(result,), **known))
    with open_log(home / "progreso.sqlite3", writable=True) as log:
        log.append(events)


def aiken(path: Path) -> None:
    questions = (f"¿Cuánto es {n} + 1?\nA) {n + 1}\nB) {n + 2}\nANSWER: A\n\n" for n in range(100))
    path.write_text("".join(questions), encoding="utf-8")


if __name__ == "__main__":
    tenfold(Path(sys.argv[1], "tenfold"))
    history(Path(sys.argv[1], "history"))
    aiken(Path(sys.argv[1], "aiken.txt"))
