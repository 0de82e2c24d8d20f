"""A script and its recorded output, to be criticised in four parts. The script is only ever text here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from string import Template

from msgspec import Struct, field, to_builtins
from msgspec.structs import replace

from parcial_cli.exercise.blocks import Block, Code, Diff, Output, SideBySide, Text
from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import EvidencePart, TextPart
from parcial_cli.exercise.rubric import Rubric
from parcial_cli.grading.evidence import HOW_TO_TYPE, grade_evidence, printed_figures
from parcial_cli.notation.writing import localised
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.texts import map_texts

MAX_LINE_WIDTH = 74  # 80 columns less the line numbers
AFTER = "_despues"  # added to a figure's name, its value in the corrected script's output
TRIED = "_intento"  # and in the output of a false fix, within that fix

# Prompts and the first hint are the same for every script, so that they cannot tell how many faults it has.
_PROMPTS = {
    "diagnostico": "Diagnóstico: ¿qué está mal? Puede haber un error, dos o ninguno («está bien»).",
    "evidencia": f"Evidencia: la línea de un error y la cifra de la salida que lo muestra, como {HOW_TO_TYPE}.",
    "impacto": "Impacto: ¿qué pasa por dentro y cuánto vale entonces la conclusión?",
    "correccion": "Corrección: ¿qué cambiarías? Podés escribirlo como código, o poner «no hace falta».",
}
_FIRST_HINT = (
    "Seguí los datos: qué filas y columnas ve cada ajuste, con cuáles se elige y con cuáles se mide. "
    "Después fijate si el modelo y la métrica sirven para lo que se concluye."
)


class ModelAnswer(Examples, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Of a written part, with its rubric and its examples."""

    answer: str = field(name="respuesta")
    rubric: Rubric | None = field(name="rubrica", default=None)


class EvidenceKey(Struct, frozen=True, forbid_unknown_fields=True):
    figures: tuple[str, ...] = field(name="cifras")  # names of the telling figures, the best first
    lines: tuple[str, ...] = field(name="lineas", default=())  # a fragment of each line at fault, the main one first
    tied: dict[str, tuple[str, ...]] = field(name="solo_con", default_factory=dict)  # a figure, and its only lines
    reading: str = field(name="lectura", default="")  # why that line and that figure


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    old: str = field(name="donde")
    new: str = field(name="poner", default="")


class FalseFix(Struct, frozen=True, forbid_unknown_fields=True):
    """A tempting correction that leaves a fault in place."""

    title: str = field(name="intento")
    changes: tuple[Change, ...] = field(name="cambios")
    reason: str = field(name="porque")
    symptom: str = field(name="sintoma", default="")


class Recording(Struct, frozen=True, forbid_unknown_fields=True):
    before: str = field(name="antes")
    after: str = field(name="despues", default="")
    tried: tuple[str, ...] = field(name="intentos", default=())  # one for each false fix


class CodeCritique(Question, frozen=True, kw_only=True, tag="codigo"):
    context: str = field(name="enunciado")
    conclusion: str
    source_code: str = field(name="codigo")
    changes: tuple[Change, ...] = field(name="cambios", default=())
    figure_names: tuple[str, ...] = field(name="cifras")  # one for each number printed, in order
    symptom: str = field(name="sintoma", default="")  # only the output recorder reads it
    diagnosis: ModelAnswer = field(name="diagnostico")
    evidence: EvidenceKey = field(name="evidencia")
    impact: ModelAnswer = field(name="impacto")
    correction: ModelAnswer = field(name="correccion")
    false_fixes: tuple[FalseFix, ...] = field(name="falsos_arreglos", default=())
    variants: tuple[dict[str, str], ...] = field(name="variantes", default=())
    recordings: tuple[Recording, ...] = field(name="salidas", default=())

    @property
    def varies(self) -> bool:
        return len(self.variants) > 1

    @property
    def all_hints(self) -> tuple[str, ...]:
        return (_FIRST_HINT, *self.hints)

    @property
    def variant_count(self) -> int:
        return len(self.variants) or 1

    def scripts(self, variant: int) -> tuple[str, str]:
        """A variant's script and its corrected version, which is the same when there is no fault."""
        return self.changed(variant, ()), self.changed(variant, self.changes)

    def changed(self, variant: int, changes: Iterable[Change]) -> str:
        values = self._values(variant)
        script = _fill(self.source_code, values)
        for change in changes:
            old, new = _fill(change.old, values), _fill(change.new, values)
            if not new:  # deleting a whole line leaves no blank one
                script = script.replace(f"\n{old}\n", "\n")
            script = script.replace(old, new)
        return script

    def figures(self, recording: Recording, tried: str = "") -> dict[str, str]:
        """The printed figures by name; `tried` is the output of one false fix."""
        return {
            name + suffix: figure
            for suffix, output in (("", recording.before), (AFTER, recording.after), (TRIED, tried))
            for name, figure in zip(self.figure_names, printed_figures(output), strict=False)
        }

    def build(self, seed: int) -> Content:
        variant = seed % self.variant_count
        worded, evidence = self._worded(variant), self._evidence(variant)
        diagnosis, impact, correction = worded._text_parts()
        return Content(
            statement=(
                Text(worded.context),
                Code(evidence.source),
                Output(evidence.output),
                Text(f"Quien lo escribió concluye: «{worded.conclusion}»"),
            ),
            parts=(diagnosis, evidence, impact, correction),
            solution=(*worded._reasoning(evidence), *self._fixes(variant, worded)),
            hints=worded.all_hints,
        )

    def written_parts(self) -> Sequence[TextPart]:
        return self._worded(0)._text_parts()

    def examples(self) -> dict[str, Examples]:
        return {**self._worded(0)._model_answers()}

    def load_faults(self) -> Iterator[Fault]:
        if bool(self.changes) != bool(self.evidence.lines):
            yield Fault("Un código con error lleva «cambios» y «lineas»; uno sin error, ninguno.", "evidencia")
        if not self.evidence.figures or not set(self.evidence.figures) <= set(self.figure_names):
            yield Fault("La evidencia tiene que nombrar alguna de las «cifras», y solo esas.", "evidencia")
        for name, fragments in self.evidence.tied.items():
            if name not in self.evidence.figures or not fragments or not set(fragments) <= set(self.evidence.lines):
                yield Fault("«solo_con» une «cifras» de la evidencia con algunas de sus «lineas».", "evidencia")
        if len(self.recordings) != self.variant_count:
            yield Fault(f"Tiene que haber una salida por variante: {self.variant_count}.", "salidas")
            return
        if any(len(recording.tried) != len(self.false_fixes) for recording in self.recordings):
            yield Fault("Cada salida lleva en «intentos» una por cada uno de los «falsos_arreglos».", "salidas")
            return
        for variant in range(self.variant_count):
            yield from _in_variant(variant, self._key_faults(variant))

    def deep_faults(self) -> Iterator[Fault]:
        for variant in range(self.variant_count):
            yield from _in_variant(variant, self._grading_faults(variant))

    def _reasoning(self, evidence: EvidencePart) -> list[Block]:
        return [
            Text("Diagnóstico", "heading"),
            Text(self.diagnosis.answer),
            Text("Evidencia", "heading"),
            Text(f"{evidence.answer.capitalize()}. {self.evidence.reading}".strip()),
            *([Code(evidence.source, evidence.lines[:1], excerpt=True)] if self.changes else []),
            Text("Impacto", "heading"),
            Text(self.impact.answer),
            Text("Corrección", "heading"),
            Text(self.correction.answer),
        ]

    def _fixes(self, variant: int, worded: "CodeCritique") -> Iterator[Block]:
        """The true one and the false ones, each with what it prints."""
        script, recording = self.changed(variant, ()), self.recordings[variant]

        def effect(changes: Iterable[Change], output: Output) -> tuple[Block, Block]:
            return Diff(script, self.changed(variant, changes)), SideBySide(Output(recording.before, "Antes"), output)

        if self.changes:
            yield from effect(self.changes, Output(recording.after, "Después de corregir"))
        if worded.explanation:
            yield Text(worded.explanation, "note")
        for fix, tried in zip(worded.false_fixes, recording.tried, strict=True):
            yield Text(f"No lo arregla: {fix.title}", "heading")
            yield Text(fix.reason)
            yield from effect(fix.changes, Output(tried, "Con ese cambio"))

    def _key_faults(self, variant: int) -> Iterator[Fault]:
        values, recording = self._values(variant), self.recordings[variant]
        script = _fill(self.source_code, values)
        for fragment in (_fill(line, values) for line in self.evidence.lines):
            if len(_lines_with(fragment, script)) != 1:
                yield Fault(f"«{fragment}» tiene que estar en una línea del código, y solo en una.", "evidencia")
        for key, changes in [("cambios", self.changes), *(("falsos_arreglos", f.changes) for f in self.false_fixes)]:
            for fragment in (_fill(change.old, values) for change in changes):
                if not fragment or fragment not in script:
                    yield Fault(f"«{fragment}» no está en el código.", key)
        for output in (recording.before, *([recording.after] if self.changes else []), *recording.tried):
            if (found := len(printed_figures(output))) != len(self.figure_names):
                yield Fault(f"Una salida tiene {found} números y «cifras» nombra {len(self.figure_names)}.", "cifras")

    def _grading_faults(self, variant: int) -> Iterator[Fault]:
        worded = self._worded(variant)
        for name in Template(str(to_builtins(worded))).get_identifiers():
            yield Fault(f"«${name}» no es un valor de la variante ni una de las «cifras».", "variantes")
        scripts = (*self.scripts(variant), *(self.changed(variant, fix.changes) for fix in self.false_fixes))
        if any(len(line) > MAX_LINE_WIDTH for script in scripts for line in script.splitlines()):
            yield Fault(f"Hay líneas de más de {MAX_LINE_WIDTH} caracteres: no entran en 80 columnas.", "codigo")
        evidence = self._evidence(variant)
        if grade_evidence(evidence, evidence.answer).state != "correcta":
            yield Fault(f"La evidencia «{evidence.answer}» no se corrige como correcta.", "evidencia")

    def _values(self, variant: int) -> Mapping[str, str]:
        return self.variants[variant] if self.variants else {}

    def _worded(self, variant: int) -> "CodeCritique":
        """This question with the variant's values and recorded figures written into every text."""
        recording = self.recordings[variant]

        def values(tried: str = "") -> dict[str, str]:
            figures = {name: localised(figure) for name, figure in self.figures(recording, tried).items()}
            return {**figures, **self._values(variant)}

        fixes = zip(self.false_fixes, recording.tried, strict=True)
        reasoned = tuple(replace(fix, reason=_fill(fix.reason, values(tried))) for fix, tried in fixes)
        unfilled = replace(self, false_fixes=reasoned, variants=(), recordings=())
        return map_texts(partial(_fill, values=values()), unfilled)

    def _model_answers(self) -> dict[str, ModelAnswer]:
        return {"diagnostico": self.diagnosis, "impacto": self.impact, "correccion": self.correction}

    def _text_parts(self) -> list[TextPart]:
        return [
            TextPart(
                name=name,
                prompt=_PROMPTS[name],
                answer=model.answer,
                rubric=model.rubric,
                context=f"{self.context} {self.conclusion}",
                question=self.id,
                nothing_to_say=not self.evidence.lines and name != "impacto",
            )
            for name, model in self._model_answers().items()
        ]

    def _evidence(self, variant: int) -> EvidencePart:
        values, recording = self._values(variant), self.recordings[variant]
        script, printed = _fill(self.source_code, values), self.figures(recording)

        def numbers(fragments: Iterable[str]) -> tuple[int, ...]:
            return tuple(line for text in fragments for line in _lines_with(_fill(text, values), script))

        lines = numbers(self.evidence.lines)
        figures = tuple(printed[name] for name in self.evidence.figures)
        return EvidencePart(
            name="evidencia",
            prompt=_PROMPTS["evidencia"],
            answer=f"{f'línea {lines[0]}' if lines else 'ninguna'}; {localised(figures[0])}",
            lines=lines,
            figures=figures,
            source=script,
            output=recording.before,
            tied=tuple((printed[name], numbers(fragments)) for name, fragments in self.evidence.tied.items()),
        )


def _fill(template: str, values: Mapping[str, str]) -> str:
    return Template(template).safe_substitute(values)


def _lines_with(fragment: str, script: str) -> list[int]:
    return [number for number, line in enumerate(script.splitlines(), 1) if fragment in line]


def _in_variant(variant: int, faults: Iterator[Fault]) -> Iterator[Fault]:
    return (Fault(f"Variante {variant + 1}: {fault.message}", fault.key) for fault in faults)
