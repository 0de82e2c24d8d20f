from importlib.resources import files

import msgspec
import pytest
import yaml

from parcial_cli.exercise.rubric import Glossary


@pytest.fixture(scope="session")
def glossary():
    """The shared glossary alone, without what each topic adds."""
    text = files("parcial_cli.bank").joinpath("glosario.yaml").read_text(encoding="utf-8")
    return msgspec.convert(yaml.load(text, yaml.BaseLoader)["glosario"], Glossary)
