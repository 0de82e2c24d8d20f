"""Writes the large inputs: ten times the bank, and a history of 100,000 attempts."""

import shutil
import sys
import time
from pathlib import Path
from random import Random

import yaml

from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading.sources import built_in_root
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import DAY
from parcial_cli.study.events import Answered, PartResult, Stamp, new_uuid

ATTEMPTS, DAYS = 100_000, 365


def tenfold(folder: Path) -> None:
    shutil.copytree(built_in_root(), folder / "0")
    (folder / "nombre.yaml").write_text("banco: parcial\n", encoding="utf-8")
    for number, path in enumerate(sorted(built_in_root().rglob("*.yaml"))):
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        for copy in range(1, 10) if "preguntas" in content else ():
            questions = [question | {"id": f"{question['id']}-{copy}"} for question in content["preguntas"]]
            kept = {key: content[key] for key in ("tema",) if key in content} | {"preguntas": questions}
            (folder / str(copy)).mkdir(exist_ok=True)
            dumped = yaml.dump(kept, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
            (folder / str(copy) / f"{number}.yaml").write_text(dumped, encoding="utf-8")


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


if __name__ == "__main__":
    tenfold(Path(sys.argv[1], "tenfold"))
    history(Path(sys.argv[1], "veteran"))
