"""Times the installed wheel beside its peers, in one run. Needs Linux or macOS, and a network for the set-up.

Run: python benchmarks/speed.py [--work FOLDER] [--rounds N] [--targets-only]
"""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import Job, Timing, interleaved

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SYMPY_GINI = "from sympy import Rational as R; g = 1 - R(9, 14)**2 - R(5, 14)**2; print(g, g.evalf(4))"
PROMPT = b"> "
FIGURES = {
    "numpy": ("svm-figura-gamma", "numpy.random"),
    "SciPy": ("clustering-figura-dos-dendrogramas", "scipy.cluster.hierarchy"),
    "scikit-learn": ("bagging-figura-fronteras", "sklearn.ensemble, sklearn.linear_model"),
}


class Bench:
    def __init__(self, work: Path) -> None:
        self.work = work
        self.python, self.peer_python = work / "ours/bin/python", work / "peers/bin/python"

    def set_up(self) -> None:
        for python, packages in ((self.python, [f"{ROOT}[pdf]"]), (self.peer_python, ["anki", "math-verify"])):
            if not python.exists():
                subprocess.run([sys.executable, "-m", "venv", python.parent.parent], check=True)
                self._install(python, "--constraint", str(ROOT / "constraints.txt"), *packages)
        shutil.rmtree(ROOT / "build", ignore_errors=True)  # setuptools would ship what it finds there
        self._install(self.python, "--force-reinstall", "--no-deps", str(ROOT))
        shutil.rmtree(self.work / "data", ignore_errors=True)
        (self.work / "data").mkdir()
        self.probe(self.python, "workloads.py", str(self.work / "data"))
        self.probe(self.peer_python, "peers.py", "collect", str(self.work / "data/cards.anki2"))
        time.sleep(2.5)  # the bank cache distrusts files changed in the last two seconds

    def _install(self, python: Path, *arguments: str) -> None:
        subprocess.run([python, "-m", "pip", "install", "--quiet", *arguments], check=True, capture_output=True)

    def probe(self, python: Path, script: str, *arguments: str) -> dict[str, float]:
        environment = os.environ | {"PARCIAL_HOME": str(self.work / "data/probe")}
        output = subprocess.check_output([python, HERE / script, *arguments], env=environment)
        return dict(json.loads(output or "{}"))

    def parcial(self, line: str, *, large: bool = False, history: bool = False, **how: object) -> Job:
        data = self.work / "data"
        arguments = [*(["--banco", str(data / "tenfold")] if large else []), *line.format(data=data).split()]
        home = data / ("veteran" if history else "newcomer")
        return Job([str(self.work / "ours/bin/parcial"), *arguments], {"PARCIAL_HOME": str(home)}, **how)  # type: ignore[arg-type]


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def targets(bench: Bench, rounds: int) -> None:
    cards = str(bench.work / "data/cards.anki2")
    jobs = {
        "anki": Job([str(bench.peer_python), str(HERE / "peers.py"), "next-card", cards], until=PROMPT),
        "sympy": Job([str(bench.python), "-c", SYMPY_GINI]),
        "drill": bench.parcial("drill", until=PROMPT),
        "terminal": bench.parcial("drill", on_terminal=True),
        "drill, history": bench.parcial("drill", history=True, until=PROMPT),
        "drill, large": bench.parcial("drill", large=True, until=PROMPT),
        "search": bench.parcial("buscar por que hay log n nivles", history=True),
        "calc": bench.parcial("calc gini 9 5"),
        "progreso": bench.parcial("progreso"),
        "progreso, history": bench.parcial("progreso", history=True),
    }
    for library, (question, modules) in FIGURES.items():
        importing = f"import typer, rich.console, {modules}; print('> ', flush=True)"
        jobs[library] = Job([str(bench.python), "-c", importing], until=PROMPT)
        jobs[f"figure, {library}"] = bench.parcial(f"drill --id {question}", until=PROMPT)
    took = interleaved(jobs, rounds)
    inner = bench.probe(bench.python, "in_process.py") | bench.probe(bench.peer_python, "peers.py", "math-verify")

    def against(work: str, ours: float, peer: float, target: float, unit: str = "ms") -> None:
        row(work, f"{ours:.4g} {unit}", f"{peer:.4g} {unit}", f"{ours / peer:.2f}", target)

    row("Work", "parcial", "Against", "Ratio", "Target")
    row(*["---"] * 5)
    against("First question, against `anki`", took["drill"].ms, took["anki"].ms, 0.5)
    against("Its memory", took["drill"].mib, took["anki"].mib, 0.5, "MiB")
    against("A search, against the first question", took["search"].ms, took["drill"].ms, 1.5)
    against("`calc gini 9 5`, against sympy", took["calc"].ms, took["sympy"].ms, 0.4)
    against("Grading a number, against `math-verify`", inner["number"], inner["math-verify"], 0.1)
    against("First question, 100,000 attempts against none", took["drill, history"].ms, took["drill"].ms, 1.25)
    against("`progreso`, 100,000 attempts against none", took["progreso, history"].ms, took["progreso"].ms, 1.25)
    against("First question, ten times the bank", took["drill, large"].ms, took["drill"].ms, 1.5)
    for library in FIGURES:
        work = f"A figure question, against importing Typer, Rich and {library}"
        against(work, took[f"figure, {library}"].ms, took[library].ms, 1.2)
    row(
        "Grading a written answer: median; slowest", f"{inner['text']:.1f}; {inner['text max']:.1f} ms", "", "", "10 ms"
    )
    row("Redrawing a model: median; slowest", f"{inner['frame']:.1f}; {inner['frame max']:.0f} ms", "", "", "100 ms")
    row("Until a terminal accepts input", f"{took['terminal'].ms:.0f} ms", "", "", "")


COMMANDS = (
    *(
        "",
        "drill",
        "drill --tema boosting",
        "progreso",
        "examen",
        "repaso svm",
        "repaso --errores",
        "calc",
        "maqueta pca",
    ),
    *("ver svm-kernel", "corregir svm-kernel nada", "banco listar", "simulacro --nuevo --semilla 1"),
    *(
        f"exportar {form} --tema svm --sobrescribir --salida {{data}}/out.{end}"
        for form, end in (("anki", "apkg"), ("moodle", "xml"), ("pdf", "pdf"))
    ),
    *("datos exportar {data}/out.jsonl --sobrescribir", "datos importar {data}/out.jsonl", "banco validar"),
)
SLOW = ("exportar", "datos", "banco validar", "simulacro")


def every_command(bench: Bench, rounds: int) -> None:
    print()
    row("Command (ms)", "Built-in bank", "With 100,000 attempts", "Ten times the bank", "Both")
    row(*["---"] * 5)
    for line in COMMANDS:
        timings: list[Timing | None] = []
        for large, history in ((False, False), (False, True), (True, False), (True, True)):
            job = bench.parcial(line, large=large, history=history)
            if line.startswith("datos importar"):  # into a new home, from this one's export
                bench.parcial(COMMANDS[-3], history=history).run()
                job.environment["PARCIAL_HOME"] = tempfile.mkdtemp(dir=bench.work / "data")
            if line == "banco validar" and history:  # it never opens the history
                timings.append(None)
            else:
                timings.append(job.run() if line.startswith(SLOW) else interleaved({"": job}, max(3, rounds // 5))[""])
        name = " ".join(["parcial", *line.split(" --tema svm")[0].split(" {")[0].split(" --nuevo")[0].split()])
        row(f"`{name}`", *(f"{timing.ms:.0f}" if timing else "" for timing in timings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, help="keep the environments here between runs")
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--targets-only", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench((options.work or Path(scratch)).resolve())
        bench.set_up()
        print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
        targets(bench, options.rounds)
        if not options.targets_only:
            every_command(bench, options.rounds)


if __name__ == "__main__":
    main()
