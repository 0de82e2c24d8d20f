import runpy
from importlib.metadata import version
from pathlib import Path

import pytest

TESTS = Path(__file__).parent.parent
RECORDED = (TESTS / "fixtures" / "critique.yaml").read_text(encoding="utf-8")
TOOL = runpy.run_path(str(TESTS.parent / "tools" / "record_outputs.py"))


@pytest.fixture
def recorder(tmp_path):
    """Run the tool on one file; gives its exit status and the file as it was left."""

    def invoke(text, *options, pinned=True):
        exercise, constraints = tmp_path / "exercise.yaml", tmp_path / "constraints.txt"
        exercise.write_text(text, encoding="utf-8")
        pins = (f"{name}=={version(name) if pinned else '0.1'}\n" for name in TOOL["LIBRARIES"])
        constraints.write_text("".join(pins), encoding="utf-8")
        status = TOOL["main"]([str(exercise), "--constraints", str(constraints), *options])
        return status, exercise.read_text(encoding="utf-8")

    return invoke


@pytest.mark.parametrize("text", [RECORDED.partition("    salidas:")[0], RECORDED.replace("15.0", "99.0"), RECORDED])
def test_recording_writes_the_outputs_and_nothing_else(recorder, text):
    assert recorder(text) == (0, RECORDED)


def test_a_true_record_passes_the_check(recorder):
    assert recorder(RECORDED, "--check") == (0, RECORDED)


@pytest.mark.parametrize("figure", ["18.0", "7.5", "1.8"])
def test_a_stale_record_fails_only_under_the_pinned_versions(recorder, figure):
    stale = RECORDED.replace(figure, "2.5")
    assert recorder(stale, "--check") == (1, stale)
    assert recorder(stale, "--check", pinned=False) == (0, stale)


@pytest.mark.parametrize(("options", "pinned"), [((), True), (("--check",), True), (("--check",), False)])
def test_a_fault_that_does_not_show_always_fails(recorder, capsys, options, pinned):
    hidden = RECORDED.replace("[7, 8]", "[1, 2]")
    assert recorder(hidden, *options, pinned=pinned) == (1, hidden)
    assert "variant 1 does not meet" in capsys.readouterr().err


def test_a_false_fix_that_does_fix_is_refused(recorder, capsys):
    working = RECORDED.replace("poner: / 10", "poner: / 2")
    assert recorder(working) == (1, working)
    assert "variant 1 does not meet `promedio_intento < promedio_despues`" in capsys.readouterr().err


def test_other_versions_cannot_record(recorder):
    with pytest.raises(SystemExit, match="2"):
        recorder(RECORDED, pinned=False)
