import msgspec
import pytest
import yaml

from parcial_cli.exercise.examples import Reference
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.questions.loading.sources import built_in_root


@pytest.fixture(scope="session")
def glossary():
    """The shared glossary alone, without what each topic adds."""
    text = built_in_root().joinpath("glosario.yaml").read_text(encoding="utf-8")
    return msgspec.convert(yaml.load(text, yaml.BaseLoader)["glosario"], Glossary)


@pytest.fixture(scope="session")
def reference(glossary):
    """What a bank with no examples gives."""
    return Reference(glossary)
