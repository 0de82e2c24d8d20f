"""Times the installed wheel beside its peers, and prints the tables of docs/benchmarks.md.

Needs Linux or macOS, and a network for the set-up. Name some parts to run only those.
"""

import argparse
import os
import platform
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from pathlib import Path
from statistics import median

import sittings
from installation import BOTH, HERE, HISTORY, LARGE, PLAIN, SITUATIONS, Installation, Situation
from timing import Job, interleaved

SYMPY_GINI = "from sympy import Rational as R; g = 1 - R(9, 14)**2 - R(5, 14)**2; print(g, g.evalf(4))"
PROMPT = b"> "
FIGURES = {
    "numpy": ("pca-figura-scree", "numpy.random"),
    "SciPy": ("clustering-figura-dos-dendrogramas", "scipy.cluster.hierarchy"),
    "scikit-learn": ("bagging-figura-fronteras", "sklearn.ensemble, sklearn.linear_model"),
}
SEARCH = "buscar por que hay log n nivles"
APART = 5.17  # seconds between the starts of two sittings; not a multiple of the time between keys


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def table(*header: str) -> None:
    print()
    row(*header)
    row(*["---"] * len(header))


def start_up(bench: Installation, rounds: int) -> None:
    cards = str(bench.data / "cards.anki2")
    jobs = {
        "anki": Job([str(bench.peer_python), str(HERE / "peers.py"), "next-card", cards], until=PROMPT),
        "sympy": Job([str(bench.python), "-c", SYMPY_GINI]),
        "drill": bench.parcial("drill", until=PROMPT),
        "terminal": bench.parcial("drill", on_terminal=True),
        "drill, history": bench.parcial("drill", HISTORY, until=PROMPT),
        "drill, large": bench.parcial("drill", LARGE, until=PROMPT),
        "calc": bench.parcial("calc gini 9 5"),
        "plan": bench.parcial("plan"),
        "buscar": bench.parcial(SEARCH, home=bench.new_home(PLAIN)),
        "aprender": bench.parcial("aprender", home=bench.new_home(PLAIN), until=" · 1/".encode(), on_terminal=True),
        "progreso": bench.parcial("progreso"),
        "progreso, history": bench.parcial("progreso", HISTORY),
    }
    for library, (question, modules) in FIGURES.items():
        importing = f"import typer, rich.console, {modules}; print('> ', flush=True)"
        jobs[library] = Job([str(bench.python), "-c", importing], until=PROMPT)
        jobs[f"figure, {library}"] = bench.parcial(f"drill --id {question}", until=PROMPT)
    took = interleaved(jobs, rounds)
    inner = bench.probe(bench.python, "in_process.py") | bench.probe(bench.peer_python, "peers.py", "math-verify")

    def against(work: str, ours: float, peer: float, target: float, unit: str = "ms") -> None:
        row(work, f"{ours:.4g} {unit}", f"{peer:.4g} {unit}", f"{ours / peer:.2f}", target)

    table("Work", "parcial", "Against", "Ratio", "Target")
    against("First question, against `anki`", took["drill"].ms, took["anki"].ms, 0.45)
    against("Its memory", took["drill"].mib, took["anki"].mib, 0.5, "MiB")
    for command in ("plan", "buscar", "aprender", "progreso"):
        against(f"`{command}`, against the first question", took[command].ms, took["drill"].ms, 1.5)
    against("`calc gini 9 5`, against sympy", took["calc"].ms, took["sympy"].ms, 0.4)
    against("Grading a number, against `math-verify`", inner["number"], inner["math-verify"], 0.1)
    against("First question, 100,000 attempts against none", took["drill, history"].ms, took["drill"].ms, 1.25)
    against("`progreso`, 100,000 attempts against none", took["progreso, history"].ms, took["progreso"].ms, 1.25)
    against("First question, ten times the bank", took["drill, large"].ms, took["drill"].ms, 1.5)
    for library in FIGURES:
        work = f"A figure question, against importing Typer, Rich and {library}"
        against(work, took[f"figure, {library}"].ms, took[library].ms, 1.2)
    row("Redrawing a demo: median; slowest", f"{inner['frame']:.1f}; {inner['frame max']:.0f} ms", "", "", "100 ms")
    row("Until a terminal accepts input", f"{took['terminal'].ms:.0f} ms", "", "", "")


def long_jobs(bench: Installation, rounds: int) -> None:
    def seconds(work: str, *jobs: Job, target: str = "") -> None:
        row(work, f"{median(job.run().ms for job in jobs) / 1000:.2f} s", target)

    table("Work", "Took", "Target")
    first = [bench.parcial("drill", home=bench.new_home(), until=PROMPT) for _ in range(5)]
    seconds("First question after installing", *first, target="0.5 s")
    seconds("First `buscar`, unless a drill or a lesson came before", bench.parcial(SEARCH, home=bench.new_home()))
    for situation, name, targets in ((PLAIN, "built-in bank", ("6 s", "1 s")), (LARGE, "ten times the bank", ("", ""))):
        validation = bench.parcial("banco validar", situation, bench.new_home())
        seconds(f"`banco validar`, {name}", validation, target=targets[0])
        packages = bench.data / "tenfold" if situation.large else next(bench.work.glob("ours/lib/*/site-packages"))
        edited = max((packages / "parcial_cli/bank/svm").glob("*.yaml"), key=lambda path: path.stat().st_size)
        text = edited.read_text(encoding="utf-8")
        assert "explicacion: El " in text
        edited.write_text(text.replace("explicacion: El ", "explicacion: Acá el "), encoding="utf-8")
        seconds("Again, after editing one file", validation, target=targets[1])
        edited.write_text(text, encoding="utf-8")
    bench.parcial("datos exportar {data}/history.jsonl --sobrescribir", HISTORY).run()
    importing = bench.parcial("datos importar {data}/history.jsonl", home=bench.new_home(PLAIN))
    seconds("Importing 100,000 attempts", importing, target="3 s")


WAITS = {
    "Enter to feedback, any kind": (("feedback", "grade", "first grade"), "99 % in 100 ms"),
    "Enter to the next question, any kind": (("next",), "99 % in 100 ms"),
    "Enter to the grade of a written answer": (("grade", "first grade"), "50 ms"),
    "Enter to the first grade of a drill": (("first grade",), "50 ms"),
    "A key in `drill --rapido`": (("quick",), "99 % in 100 ms"),
    "Enter in a lesson or its check": (("lesson",), "99 % in 100 ms"),
    "Enter to the next part of a mock exam": (("exam",), "99 % in 100 ms"),
    "Handing in a mock exam": (("hand in",), ""),
}
Plan = tuple[sittings.Student, str, Situation]


def _sit_all(bench: Installation, plans: Sequence[Plan]) -> list[list[sittings.Wait]]:
    """Sittings overlap, since they mostly think; they start apart, so that each loads its libraries alone."""
    jobs = [bench.prompted(line, situation, bench.new_home(situation)) for _, line, situation in plans]
    with ThreadPoolExecutor(len(plans)) as pool:
        running = []
        for seed, (plan, job) in enumerate(zip(plans, jobs, strict=True)):
            running.append(pool.submit(sittings.sit, plan[0], job, seed))
            time.sleep(APART)
        return [each.result() for each in running]


def keys(bench: Installation, rounds: int) -> None:
    plans: list[Plan] = [(sittings.mock_exam, "simulacro", situation) for situation in SITUATIONS]
    plans += [(sittings.drill, "drill --diagnostico", situation) for situation in (PLAIN, BOTH)]
    plans += [(sittings.drill, "drill", situation) for situation in SITUATIONS]
    plans += [(sittings.drill, "drill -n 8 --tipo figura --tipo formula --tipo codigo", PLAIN)]
    plans += [(sittings.lessons, f"aprender {topic}", PLAIN) for topic in ("clustering", "svm")]
    plans += [(sittings.quick, "drill --rapido", situation) for situation in (PLAIN, BOTH)]
    plans += [(sittings.drill, "drill -n 4 --tipo vf --tipo abierta", situation) for situation in SITUATIONS]
    waits = [wait for found in _sit_all(bench, plans) for wait in found]
    table("After 3 s of thought (ms)", "Keys", "Median", "90 %", "99 %", "Slowest", "Target")
    for title, (kinds, target) in WAITS.items():
        took = sorted(wait.ms for wait in waits if wait.what in kinds)
        row(title, len(took), *(f"{took[ceil(share * len(took)) - 1]:.0f}" for share in (0.5, 0.9, 0.99, 1)), target)
    slowest = sorted(waits, key=lambda wait: -wait.ms)[:15]
    print(f"\n<!-- Slowest: {'; '.join(f'{wait.what} {wait.at} {wait.ms:.0f}' for wait in slowest)} -->")


def colon_commands(bench: Installation, rounds: int) -> None:
    drill = "drill -n 5 --id svm-figura-gamma --id svm-kernel --id bagging-voto-sesgo"
    students = ((sittings.drill_commands, drill), (sittings.exam_commands, "simulacro --corto"))
    plans = [(student, line, situation) for student, line in students for situation in SITUATIONS]
    took = defaultdict(list)
    for wait in (wait for found in _sit_all(bench, plans) for wait in found if wait.what):
        took[wait.what].append(f"{wait.ms:.0f}")
    table("At a prompt (ms)", *(situation.title for situation in SITUATIONS))
    for command, cells in took.items():
        row(f"`{command}`", *cells)


QUICK = ("", "drill", "drill --tema boosting", "drill --rapido", "plan", "buscar sesgo", "aprender gini", "progreso")
QUICK += ("examen", "repaso svm", "repaso --errores", "calc", "maqueta pca", "ver svm-kernel", "suspendidas")
QUICK += ("corregir svm-kernel nada", "banco listar")
SLOW = {
    "simulacro": "--nuevo --semilla 1",
    "simulacro --oficial": "--nuevo --semilla 1",
    "exportar anki": "--tema svm --sobrescribir --salida {data}/out.apkg",
    "exportar moodle": "--tema svm --sobrescribir --salida {data}/out.xml",
    "exportar pdf": "--tema svm --sobrescribir --salida {data}/out.pdf",
    "datos exportar": "{data}/out.jsonl --sobrescribir",
    "banco importar": "{data}/aiken.txt --tema svm --salida {data}/out.yaml --sobrescribir",
}


def commands(bench: Installation, rounds: int) -> None:
    homes = {situation: bench.new_home(situation) for situation in SITUATIONS}
    table("Command (ms)", *(situation.title for situation in SITUATIONS))
    for line in (*QUICK, *SLOW):
        jobs = [bench.parcial(f"{line} {SLOW.get(line, '')}", *pair) for pair in homes.items()]
        took = (median(job.run().ms for _ in range(1 if line in SLOW else 3)) for job in jobs)
        row(f"`{f'parcial {line}'.strip()}`", *(f"{ms:.0f}" for ms in took))


PARTS: dict[str, Callable[[Installation, int], None]] = {
    "start-up": start_up,
    "keys": keys,
    "colon-commands": colon_commands,
    "commands": commands,
    "long-jobs": long_jobs,  # last, since it edits the bank
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--work", type=Path, help="keep the environments here between runs")
    parser.add_argument("--installed", action="store_true", help="time what an earlier run left in --work")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench, start = Installation((options.work or Path(scratch)).resolve()), time.monotonic()
        if not options.installed:
            bench.set_up()
        print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
        for name in options.parts or PARTS:
            PARTS[name](bench, options.rounds)
            print(f"<!-- {name}: done after {time.monotonic() - start:.0f} s -->")


if __name__ == "__main__":
    main()
