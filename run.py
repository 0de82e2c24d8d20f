"""Sets up `.venv` on first use, then runs `parcial` with the given arguments, or the tests with `--tests`."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra: str) -> None:
    recipe = str(ROOT).encode() + (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    installed = ENVIRONMENT / f"installed-{extra}"
    if installed.is_file() and installed.read_bytes() == recipe:
        return
    print("Preparando el entorno; solo tarda la primera vez…", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--constraint", "constraints.txt", "--editable", f".[{extra}]"]
    if subprocess.run([PYTHON, *install], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("No pude instalar las dependencias. Revisá tu conexión y probá de nuevo.")
    installed.write_bytes(recipe)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("parcial necesita Python 3.11 o más nuevo.")
    if arguments[:1] == ["--tests"]:
        set_up("test")
        options = arguments[1:] or ["-n", "auto", "--dist", "worksteal"]
        return subprocess.run([PYTHON, "-m", "pytest", *options], cwd=ROOT).returncode
    set_up("pdf")
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for `parcial` to handle
    return subprocess.run([PYTHON, "-m", "parcial_cli", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
