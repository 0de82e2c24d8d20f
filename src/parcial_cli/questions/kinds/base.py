"""What every kind of question shares."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, field

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.examples import Answers, Examples
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Rubric
from parcial_cli.questions.faults import Fault


class Question(Struct, frozen=True, kw_only=True, tag_field="tipo", forbid_unknown_fields=True):
    id: str
    topic: str = field(name="tema", default="")  # the loader fills it in from the file's
    tags: tuple[str, ...] = field(name="etiquetas", default=())
    concepts: tuple[str, ...] = field(name="conceptos", default=())
    source: str = field(name="fuente", default="")
    demo: str | None = field(name="maqueta", default=None)
    hints: tuple[str, ...] = field(name="pista", default=())
    explanation: str = field(name="explicacion", default="")
    images: tuple[str, ...] = field(name="imagen", default=())  # the loader makes their paths absolute
    solution_images: tuple[str, ...] = field(name="imagen_solucion", default=())

    @property
    def varies(self) -> bool:
        """Whether another seed brings other numbers or data."""
        return False

    @property
    def all_hints(self) -> tuple[str, ...]:
        return self.hints

    def build(self, seed: int) -> Content:
        """The same seed gives the same content. Heavy libraries are imported in here, not at module level."""
        raise NotImplementedError

    def written_parts(self) -> Sequence[TextPart]:
        return ()

    def examples(self) -> dict[str, Examples]:
        """The example answers written in the question itself, by part."""
        return {}

    def load_faults(self) -> Iterator[Fault]:
        """Cheap checks, made on every load: a question that fails one would crash or have a wrong key."""
        return iter(())

    def deep_faults(self) -> Iterator[Fault]:
        """Checks that build and grade the question; only `banco validar` and `banco agregar` run them."""
        return iter(())


class WrittenQuestion(Question, frozen=True, kw_only=True):
    """One with a written answer."""

    answer: str = field(name="respuesta", default="")
    rubric: Rubric | None = field(name="rubrica", default=None)
    right: Answers = field(name="correctas", default=())
    partial: Answers = field(name="parciales", default=())
    wrong: Answers = field(name="incorrectas", default=())

    @property
    def own_examples(self) -> Examples:
        return Examples(right=self.right, partial=self.partial, wrong=self.wrong)


def paragraph_if_any(text: str) -> tuple[Text, ...]:
    return (Text(text),) if text else ()
