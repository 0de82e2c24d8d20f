"""The built-in code critiques, variant by variant. `tools/record_outputs.py --check` covers their outputs."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from parcial_cli.exercise.blocks import Diff, SideBySide, Text
from parcial_cli.grading.evidence import HOW_TO_TYPE, grade_evidence, printed_figures
from parcial_cli.grading.grader import grade
from parcial_cli.grading.written.judge import grade_text
from parcial_cli.questions.library import open_library
from parcial_cli.ui.blocks import plain_text

# Right answers in a student's words, model-written and model-labelled.
PARAPHRASES = Path(__file__).parent.parent / "fixtures" / "critique_answers.jsonl"
STOCK_ANSWERS = [
    ("Hay sobreajuste.", "línea 12; 0,99", "Memoriza y no generaliza.", "Usar validación cruzada."),
    ("Hay fuga de datos.", "línea 14; 1,00", "La estimación es optimista.", "Poner todo dentro del pipeline."),
    ("Falta escalar.", "línea 11; 0,5", "Un atributo domina las distancias.", "StandardScaler"),
    ("Está bien.", "ninguna; 0,9", "La conclusión vale.", "No hace falta."),
]


@pytest.fixture(scope="module")
def library():
    return open_library()


@pytest.fixture(scope="module")
def graded(library):
    return lambda part, typed: grade_text(part, typed, library.reference(part))


@pytest.fixture(scope="module")
def variants(library):
    """Each exercise's variants, by id."""
    return {
        entry.id: [library.exercise(entry, seed) for seed in range(library.question(entry).variant_count)]
        for entry in library.entries
        if entry.kind == "codigo"
    }


@pytest.fixture(scope="module")
def exercises(variants):
    return [exercise for group in variants.values() for exercise in group]


def faulty_lines(exercise):
    return exercise.parts[1].lines


def test_the_bank_is_broad_and_some_scripts_are_sound(library, variants):
    firsts = [group[0] for group in variants.values()]
    assert len(firsts) >= 48
    assert sum(not faulty_lines(exercise) for exercise in firsts) >= len(firsts) / 4
    assert {exercise.topic for exercise in firsts} == set(library.blueprint(short=False).topics)
    assert sum("oficial" in exercise.tags for exercise in firsts) == 2


def test_variants_differ_in_setting_code_output_and_faulty_line(variants):
    for name, group in variants.items():
        for block in range(3):
            assert len({exercise.statement[block] for exercise in group}) >= 3, name
        places = {faulty_lines(exercise)[:1] for exercise in group}
        assert places == {()} or len(places) >= 2, name


def test_scripts_and_solutions_fit_80_columns(exercises):
    for exercise in exercises:
        assert 12 <= len(exercise.statement[1].source.splitlines()) <= 30, exercise.id
        shown = plain_text([*exercise.statement, *exercise.solution])
        assert "┆" not in shown, exercise.id
        if faulty_lines(exercise):
            assert {Diff, SideBySide} <= set(map(type, exercise.solution))
            assert any(row.startswith("Antes") and "Después" in row for row in shown.splitlines()), exercise.id


def test_every_faulty_script_shows_a_fix_that_does_not_fix(exercises):
    for exercise in exercises:
        fixes = [block for block in exercise.solution if isinstance(block, Diff)]
        assert len(fixes) in ((2, 3) if faulty_lines(exercise) else (0,)), exercise.id
        assert len({exercise.statement[1].source, *(fix.after for fix in fixes)}) == len(fixes) + 1, exercise.id


def test_every_impact_rubric_asks_what_happens_and_what_the_conclusion_is_worth(exercises):
    for exercise in exercises:
        impact = exercise.parts[2]
        *inside, worth = impact.rubric.ideas
        assert inside, exercise.id
        assert worth.text.startswith("La conclusión"), exercise.id
        assert ("conclusión no vale" in impact.answer) == bool(faulty_lines(exercise)), exercise.id


def test_what_is_shown_before_answering_tells_nothing(exercises):
    assert len({(exercise.hints[0], *(part.prompt for part in exercise.parts)) for exercise in exercises}) == 1
    for exercise in exercises:
        assert exercise.id.removeprefix("codigo-").isdecimal()
        assert "#" not in exercise.statement[1].source
        assert not exercise.statement[1].marked_lines


def test_model_answers_get_full_marks(exercises, library):
    for exercise in exercises:
        result = grade(exercise.parts, [part.answer for part in exercise.parts], library.reference)
        assert (result.state, result.score) == ("correcta", 1), (exercise.id, exercise.seed)


def test_evidence_needs_a_right_line_and_a_right_figure(exercises):
    for exercise in exercises:
        part = exercise.parts[1]
        where, figure = part.answer.split("; ")
        right = dict(part.tied).get(part.figures[0], part.lines)
        for line in range(1, len(part.source.splitlines()) + 1):
            for typed in (f"línea {line}; {figure}", f"{line}; {figure}"):
                assert (grade_evidence(part, typed).score == 1) == (line in right), (exercise.id, typed)
        for printed in printed_figures(part.output):
            telling = float(printed) in map(float, part.figures)
            own = next((f"línea {lines[0]}" for tied, lines in part.tied if tied == printed), where)
            assert (grade_evidence(part, f"{own}; {printed}").score == 1) == telling, (exercise.id, printed)
        for lazy in (f"{where}; {part.output}", *HOW_TO_TYPE.split(" o, ")):
            assert grade_evidence(part, lazy).score < 1, (exercise.id, lazy)


def test_the_diagnosis_of_another_fault_does_not_pass(library, variants, graded):
    concepts = {entry.id: {*entry.concepts} for entry in library.entries}
    for (name, (exercise, *_)), (other_name, (other, *_)) in permutations(variants.items(), 2):
        sound = [not faulty_lines(each) for each in (exercise, other)]
        if sound[0] != sound[1] or not (all(sound) or concepts[name] & concepts[other_name]):
            assert graded(exercise.parts[0], other.parts[0].answer).state != "correcta", (name, other_name)


def test_one_stock_answer_does_not_pass(variants, library):
    scripts = [exercise for exercise, *_ in variants.values()][::2]
    grades = [[grade(each.parts, answers, library.reference) for answers in STOCK_ANSWERS] for each in scripts]
    for of_one_answer in zip(*grades, strict=True):
        assert "correcta" not in {result.state for result in of_one_answer}
        assert sum(result.score for result in of_one_answer) / len(scripts) < 1 / 3  # about the share of sound ones


def test_copying_the_faulty_line_is_no_correction(exercises, graded):
    for exercise in filter(faulty_lines, exercises):
        line = exercise.statement[1].source.splitlines()[faulty_lines(exercise)[0] - 1]
        assert graded(exercise.parts[3], line).state != "correcta", (exercise.id, line)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("codigo-18", "max_depth=1", "max_depth=None"),
        ("codigo-18", "base = DecisionTreeClassifier(max_depth=2)", "max_depth=50"),
        ("codigo-18", "max_depth = 1", "max_depth=64"),
        ("codigo-10", "max_depth=None", "max_depth=1"),
        ("codigo-15", "gamma=0.1", "gamma=1000"),
        ("codigo-32", "activation='tanh'", "activation='identity'"),
        ("codigo-34", "score(X_test, y_test)", "score(X_train, y_train)"),
        ("codigo-11", "StandardScaler()", 'gamma="scale"'),
    ],
)
def test_a_correction_may_be_code_and_its_value_matters(variants, graded, name, right, wrong):
    for exercise in variants[name]:
        assert graded(exercise.parts[3], right).suggested == "correcta"
        assert graded(exercise.parts[3], wrong).suggested == "incorrecta"


def test_right_answers_in_other_words_are_never_marked_down(variants, graded):
    states = []
    for case in map(json.loads, PARAPHRASES.read_text(encoding="utf-8").splitlines()):
        for part in variants[case["id"]][0].parts:
            if part.name in case:
                states.append(graded(part, case[part.name]).state)
                # Some of these impacts leave out what the conclusion is worth.
                assert states[-1] in ("correcta", "dudosa") or (part.name, states[-1]) == ("impacto", "parcial"), (
                    case["id"],
                    case[part.name],
                )
    assert states.count("correcta") > 0.8 * len(states)


def test_the_evidence_as_the_solution_words_it_earns_full_marks(exercises):
    for exercise in exercises:
        shown = exercise.solution[exercise.solution.index(Text("Evidencia", "heading")) + 1].text
        assert grade_evidence(exercise.parts[1], shown).state == "correcta", (exercise.id, shown)


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("codigo-02", "equilibrar"),
        ("codigo-12", "PCA"),
        ("codigo-17", "seleccionar"),
        ("codigo-23", "imputar"),
        ("codigo-24", "aumentar"),
    ],
)
def test_the_order_of_a_step_and_the_split_is_never_read_backwards(variants, graded, name, step):
    diagnosis, _, _, correction = variants[name][0].parts
    step_first = (f"dividir después de {step}", f"{step} y después dividir")
    split_first = (f"{step} después de dividir", f"dividir y después {step}")
    for part, right, wrong in ((diagnosis, step_first, split_first), (correction, split_first, step_first)):
        assert {graded(part, typed).state for typed in right} <= {"correcta", "dudosa"}
        assert "correcta" not in {graded(part, typed).state for typed in wrong}


def test_a_short_reply_to_a_sound_script_is_never_marked_wrong(variants, graded):
    for exercise in (first for first, *_ in variants.values() if not faulty_lines(first)):
        diagnosis, evidence, impact, correction = exercise.parts
        for typed in ("ninguno", "no hay error", "nada", "está bien", "no veo ningún error", "todo ok"):
            for part in (diagnosis, impact, correction):
                assert graded(part, typed).state != "incorrecta", (exercise.id, part.name, typed)
            assert grade_evidence(evidence, f"{typed}; {evidence.figures[0]}").state == "correcta", exercise.id


def test_a_bare_none_is_right_only_where_the_script_is_sound(variants, graded):
    for exercise, *_ in variants.values():
        diagnosis, _, _, correction = exercise.parts
        for part, typed in ((diagnosis, "Ninguno."), (correction, "nada")):
            assert (graded(part, typed).state == "correcta") == (not faulty_lines(exercise)), exercise.id


def test_the_lines_that_the_solution_changes_are_a_right_correction(library, variants, graded):
    for name, group in variants.items():
        question = library.question(library.find(name))
        for exercise in filter(faulty_lines, group):
            script, corrected = (text.splitlines() for text in question.scripts(exercise.seed))
            changed = [line for line in corrected if line not in script and "import " not in line]
            typed = " ".join(line.strip() for line in changed if "print(" not in line)
            assert graded(exercise.parts[3], typed).suggested == "correcta", (name, typed)


def test_one_faults_line_does_not_go_with_the_others_figure(exercises):
    double = [exercise.parts[1] for exercise in exercises if exercise.parts[0].answer.startswith("Hay dos errores")]
    assert double
    for part in double:
        figure, lines = part.tied[0]
        other = next(line for line in part.lines if line not in lines)
        assert grade_evidence(part, f"línea {other}; {figure}").score == 0.5
