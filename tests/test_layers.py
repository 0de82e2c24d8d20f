import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src" / "parcial_cli"
COMMON = {"errors", "files", "paths", "text", "vocabulary"}
STACK = [
    *("notation", "exercise", "grading", "calculations", "experiments", "figure_questions", "demos"),
    *("questions", "search", "study"),
]
MAY_IMPORT = {layer: {*STACK[:position], *COMMON} for position, layer in enumerate(STACK)} | {
    "store": {"exercise", "study", *COMMON},
    "flows": {*STACK, "store", *COMMON},
    "plotting": {"notation", "exercise", *COMMON},
    "export": {"notation", "exercise", "plotting", *COMMON},
    "importing": {"notation", "exercise", "questions", *COMMON},
    "ui": {*STACK, "store", "flows", "plotting", *COMMON},
    "cli": {*STACK, "store", "flows", "plotting", "export", "importing", "ui", *COMMON},
}
ONLY_IN = {"rich": {"ui", "plotting"}, "prompt_toolkit": {"ui"}, "typer": {"cli"}, "yaml": {"questions", "importing"}}


def imports(path):
    """Every import's dotted name, those inside functions too."""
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
            assert layer in ONLY_IN.get(package, {layer}), f"{path} imports {package}"
            assert package != "parcial_cli" or inner[0] in {layer, *MAY_IMPORT[layer]}, f"{path} imports {inner[0]}"


def test_one_module_uses_typers_private_api():
    users = {
        path.name
        for path in SOURCE.rglob("*.py")
        for package, *inner in imports(path)
        if package == "typer" and any(name.startswith("_") for name in inner)
    }
    assert users == {"typer_internals.py"}


def test_no_modules_import_each_other_in_a_circle():
    modules = {path.relative_to(SOURCE.parent).with_suffix("").parts: path for path in SOURCE.rglob("*.py")}
    needs = {
        module: {tuple(name[:end]) for name in imports(path) for end in (len(name), -1)} & modules.keys()
        for module, path in modules.items()
    }
    assert len([*TopologicalSorter(needs).static_order()]) == len(modules)  # a circle raises, naming its modules
