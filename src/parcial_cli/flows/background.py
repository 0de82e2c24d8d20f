"""Work done while the student reads and types, so that nothing is waited for afterwards."""

import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from itertools import count
from queue import PriorityQueue
from threading import Lock, Thread

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.parts import TextPart
from parcial_cli.grading.grader import grade
from parcial_cli.questions.library import Library

_NOW, _NEXT, _LATER = range(3)  # urgencies
_SLOW_IMPORTS = {
    "formula": ("sympy",),
    "figura": (
        "numpy",
        "scipy.cluster.hierarchy",
        "sklearn.cluster",
        "sklearn.svm",
        "sklearn.metrics",
        "sklearn.ensemble",
    ),
}
_SWITCH_SECONDS = 0.0005

_Tasks = PriorityQueue[tuple[int, int, Callable[[], object]]]
_order = count()


@cache
def _tasks() -> _Tasks:
    """One thread does them all: two that import the same library at once can find it half made."""
    tasks = _Tasks()

    def work() -> None:
        while True:
            with suppress(Exception):
                tasks.get()[2]()

    # After each read or write the screen waits this long for its turn; at the usual 5 ms, a key takes 100 more.
    sys.setswitchinterval(_SWITCH_SECONDS)
    Thread(target=work, daemon=True).start()
    return tasks


def _add(urgency: int, task: Callable[[], object]) -> None:
    _tasks().put((urgency, next(_order), task))


class Background:
    """Tasks only fill caches: one that fails here is done again, and reported, where it is needed."""

    def __init__(self) -> None:
        self._built: dict[tuple[Entry, int], Exercise] = {}
        self._building = Lock()

    def prepare_grading(self, exercise: Exercise, reference: ReferenceSource) -> None:
        # The model answer itself would be recognised without loading the examples.
        answers = [f"{part.answer} así" if isinstance(part, TextPart) else part.answer for part in exercise.parts]
        _add(_NOW, lambda: grade(exercise.parts, answers, reference))

    def soon(self, task: Callable[[], object]) -> None:
        _add(_NEXT, task)

    def prepare_exercise(self, library: Library, entry: Entry, seed: int) -> None:
        if entry.kind in _SLOW_IMPORTS:
            self.exercise(library, entry, seed)

    def exercise(self, library: Library, entry: Entry, seed: int) -> Exercise:
        """A slow one is built once: if the other thread is at it, waiting is quicker than starting over."""
        if entry.kind not in _SLOW_IMPORTS:
            return library.exercise(entry, seed)
        with self._building:
            if (entry, seed) not in self._built:
                self._built[entry, seed] = library.exercise(entry, seed)
            return self._built[entry, seed]

    def prepare_scripts(self) -> None:
        _add(_NOW, lambda: import_module("pygments.lexers.python").PythonLexer())  # compiles its patterns

    def prepare_kinds(self, kinds: Collection[str]) -> None:
        if "codigo" in kinds:
            self.prepare_scripts()
        for kind, modules in _SLOW_IMPORTS.items():
            if kind in kinds:
                for module in modules:
                    _add(_LATER, partial(import_module, module))

    def prepare_lesson(self, library: Library, lesson: Lesson) -> None:
        """Its screens, and the libraries of its check."""
        from parcial_cli.questions.lessons.screens import screen_blocks

        for screen in lesson.screens:
            _add(_NOW, partial(screen_blocks, screen))
        for entry in library.entries:
            if entry.id == lesson.check:
                _add(_NEXT, partial(library.exercise, entry, 0))
        self.prepare_search(library)

    def prepare_search(self, library: Library) -> None:
        _add(_LATER, partial(_index, library))


def _index(library: Library) -> None:
    from parcial_cli.search.results import open_index

    open_index(library)
