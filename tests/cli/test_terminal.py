import sys

import pytest

from parcial_cli import paths
from parcial_cli.store.log import open_log
from parcial_cli.store.mock_exam import MockExamStore

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from terminal import Terminal

LEAVE_FULL_SCREEN, ENTER_FULL_SCREEN = "\x1b[?1049l", "\x1b[?1049h"


def attempts(small):
    return small("progreso", "--json").json["intentos"]


def test_keys_typed_before_the_prompt_is_ready_are_kept(bank):
    with Terminal("--banco", bank, "drill", "--id", "voto") as terminal:
        terminal.type("F\rbaja la varianza\r")
        terminal.see("✓ Correcta")
        terminal.type("\r")
        assert terminal.status() == 0
        assert "1 bien" in terminal.screen


@pytest.mark.parametrize("ending", ["kill", "\x03", "\x04"])
def test_three_answers_survive_any_ending(bank, small, ending):
    with Terminal("--banco", bank, "drill", "--tema", "redes", "--tema", "svm") as terminal:
        for number in (1, 2, 3):
            terminal.until(lambda: terminal.screen.rstrip().endswith(">") and f"── {number}/" in terminal.screen)  # noqa: B023
            terminal.type("9\r")
            terminal.until(lambda: terminal.transcript.count("Probá otra vez") == number)  # noqa: B023
            terminal.type("\r")
            terminal.until(lambda: terminal.transcript.count("Enter para seguir") == number)  # noqa: B023
            terminal.type("\r" * (number < 3))
        terminal.until(lambda: terminal.screen.rstrip().endswith("tu duda\n>"))
        if ending == "kill":
            terminal.kill()
        else:
            terminal.type(ending)
            assert terminal.status() == (130 if ending == "\x03" else 0)
        assert "Traceback" not in terminal.transcript
    assert attempts(small) == 3


def test_one_key_ticks_and_one_confirms(bank):
    with Terminal("--banco", bank, "drill", "--id", "voto") as terminal:
        terminal.type("F, el carrusel de zanahorias amaina con la bufanda\r")
        terminal.see("confirmar como incorrecta")
        terminal.type("1\r")
        terminal.see("confirmar como correcta")
        assert "✓ Correcta" not in terminal.screen
        terminal.type("c")
        terminal.see("✓ Correcta")


@pytest.mark.parametrize("marks", [("\x1b[200~", "\x1b[201~"), ("", "")])
def test_a_pasted_megabyte_is_refused_at_no_cost(bank, small, marks):
    with Terminal("--banco", bank, "drill", "--id", "voto", columns=40) as terminal:
        terminal.until(lambda: terminal.screen.rstrip().endswith(">"))
        terminal.paste(marks[0] + "varianza " * 120_000 + marks[1] + "\r")
        terminal.see("Es muy larga")
    assert attempts(small) == 0


def test_a_tall_exercise_scrolls_while_it_is_answered(parcial):
    question = parcial("banco", "listar", "--tipo", "codigo", "--json").json[0]["id"]
    with Terminal("drill", "--id", question) as terminal:
        terminal.see("AvPág")
        terminal.type("primera línea\x1b\rsegunda línea" + "\x1b[6~" * 3)
        terminal.see("segunda línea")
        terminal.see("↑")
        assert "Salida" in terminal.screen
        assert "> primera línea\n  segunda línea" in terminal.screen
        terminal.type("\x03")
        assert terminal.status() == 130
        assert terminal.transcript.count(ENTER_FULL_SCREEN) == terminal.transcript.count(LEAVE_FULL_SCREEN)


def saved_answers():
    with open_log(paths.database()) as log:
        store = MockExamStore(log.database)
        return store.answers(store.sessions()[0])


def test_a_killed_exam_resumes_and_keeps_what_was_half_typed_at_the_deadline(bank):
    with Terminal("--banco", bank, "simulacro", "--minutos", "0,2") as terminal:
        terminal.type("\r")
        terminal.see("1/3")
        terminal.type("F, baja la varianza\r1")
        terminal.until(lambda: saved_answers().get((1, 0)) == "1")
        terminal.kill()
    with Terminal("--banco", bank, "simulacro") as terminal:
        terminal.see("Retomás")
        assert "te quedan 0:12" not in terminal.screen
        terminal.type("\r")
        terminal.see("2/3")
        terminal.see("> 1")
        terminal.type("\t1")
        terminal.see("Se terminó el tiempo")
        terminal.type("\r")
        terminal.see("Nota: 70/100")
    with open_log(paths.database()) as log:
        assert [log.attempts(("prueba", name))[0].parts[0].typed for name in ("uno", "dos")] == ["1", "1"]


def test_in_an_exam_a_reason_follows_a_bare_verdict_and_commands_spare_the_answer(bank):
    with Terminal("--banco", bank, "simulacro") as terminal:
        terminal.type("\rF\rbaja la varianza\r:ir 1\r:nose\r:anterior\r:siguiente\r:salir\r")
        assert terminal.status() == 0
    assert saved_answers() == {(0, 0): "F, baja la varianza"}


def test_ctrl_c_in_an_exam_keeps_the_draft(bank):
    with Terminal("--banco", bank, "simulacro") as terminal:
        terminal.type("\r")
        terminal.see("1/3")
        terminal.type("F, baja la")
        terminal.see("> F, baja la")
        terminal.type("\x03")
        assert terminal.status() == 130
    assert saved_answers() == {(0, 0): "F, baja la"}


def test_a_bare_verdict_outlasts_a_demo_opened_before_its_reason(bank):
    with Terminal("--banco", bank, "drill", "--id", "voto") as terminal:
        terminal.type("F\r")
        for shown in ("¿Por qué?", "Cuenta como ayuda"):  # the second time it has nothing to say
            terminal.see(shown)
            terminal.type(":maqueta impureza\r")
            terminal.see("d desafío")
            terminal.type("q")
            terminal.until(
                lambda: terminal.transcript.count(ENTER_FULL_SCREEN) == terminal.transcript.count(LEAVE_FULL_SCREEN)
            )
        terminal.type("baja la varianza\r")
        terminal.see("✓ Correcta")


def test_a_long_sheet_opens_at_its_top():
    with Terminal("repaso", "bases") as terminal:
        terminal.see("q para salir")
        assert "La idea" in terminal.screen
        terminal.type("q")
        assert terminal.status() == 0
