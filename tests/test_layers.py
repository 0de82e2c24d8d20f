import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src" / "parcial_cli"
COMMON = {"errors", "output", "paths", "plain", "vocabulary"}
STACK = ["notation", "exercise", "grading", "solvers", "figures", "models", "questions", "study"]
MAY_IMPORT = {layer: {*STACK[:position], *COMMON} for position, layer in enumerate(STACK)} | {
    "notation": set(),
    "store": {"exercise", "study", *COMMON},
    "flows": {*STACK, "store", *COMMON},
    "export": {"notation", "exercise", *COMMON},
    "ui": {*STACK, "store", "flows", *COMMON},
    "cli": {*STACK, "store", "flows", "export", "ui", *COMMON},
}
ONLY_IN = {"rich": "ui", "prompt_toolkit": "ui", "typer": "cli", "yaml": "questions"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path}: relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", sorted(path.parent.name for path in SOURCE.glob("*/__init__.py")))
def test_a_layer_imports_only_those_below_it(layer):
    for path in (SOURCE / layer).rglob("*.py"):
        for package, *inner in imports(path):
            assert ONLY_IN.get(package, layer) == layer, f"{path} imports {package}"
            assert package != "parcial_cli" or inner[0] in {layer, *MAY_IMPORT[layer]}, f"{path} imports {inner[0]}"
