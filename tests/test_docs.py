import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(page):
    """`$ parcial …` lines, and the complete commands in tables."""
    text = page.read_text(encoding="utf-8")
    lines = re.findall(r"^\$ (parcial\b.*)$", text, re.MULTILINE)
    # The benchmarks' table names commands without their arguments.
    for row in re.findall(r"^\|.*$", text, re.MULTILINE) if page.name != "benchmarks.md" else ():
        lines += [line for line in re.findall(r"`(parcial [a-z][^`]*)`", row) if not re.search(r"[A-Z…]", line)]
    return [shlex.split(line, comments=True)[1:] for line in lines]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_the_commands_shown_run(parcial, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments in commands(page):
        run = parcial(*arguments, typed=[":nose"])
        assert (run.status, run.err) == (0, ""), arguments


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
