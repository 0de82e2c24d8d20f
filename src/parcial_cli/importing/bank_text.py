"""The YAML of an imported bank, with a seal that tells whether it was edited afterwards."""

from collections.abc import Sequence
from hashlib import sha256

import yaml

from parcial_cli.importing.conversion import QuestionDict

_SEAL = "# Importado con «parcial banco importar». Con esta huella se sabe si después lo editaste: {}\n"


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    str, lambda _, text: yaml.ScalarNode("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)
)


def bank_text(name: str, ids: Sequence[str], questions: Sequence[QuestionDict]) -> str:
    topics = {question["tema"] for question in questions}
    head = ({"banco": name} if name else {}) | ({"tema": topics.pop()} if len(topics) == 1 else {})
    listed = [
        {"id": id, "tipo": question["tipo"]} | {key: value for key, value in question.items() if key not in head}
        for id, question in zip(ids, questions, strict=True)
    ]
    # One line to a text: no width folds it.
    body = yaml.dump(head | {"preguntas": listed}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=-1)
    return _sealed(body.replace("\n- id: ", "\n\n- id: "))


def is_edited(data: bytes) -> bool:
    text = data.decode(errors="replace").replace("\r\n", "\n")
    return text != _sealed(text.partition("\n")[2])


def _sealed(body: str) -> str:
    return _SEAL.format(sha256(body.encode()).hexdigest()[:12]) + body
