from pathlib import Path

import pytest
import yaml
from banks import write


@pytest.fixture
def sample():
    return lambda name: (Path(__file__).parent / "files" / name).read_text(encoding="utf-8")


@pytest.fixture
def imported(parcial, tmp_path):
    """Import a text under a file name. The run gains `questions`, from a bank that validates."""

    def importing(name, content, *options, target="banco.yaml"):
        bank = tmp_path / target
        run = parcial("banco", "importar", write(tmp_path / name, content), "--salida", bank, *options)
        run.questions = []
        if run.status == 0:
            checked = parcial("banco", "validar", bank)
            assert checked.status == 0, checked.out
            written = yaml.load(bank.read_bytes(), yaml.CBaseLoader)
            run.questions = [{"tema": written.get("tema")} | question for question in written["preguntas"]]
        return run

    return importing
