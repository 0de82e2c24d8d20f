"""Work done while the student reads and types, so that nothing is waited for afterwards."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import count
from queue import PriorityQueue
from threading import Lock, Thread

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import TextPart
from parcial_cli.grading.grader import grade
from parcial_cli.questions.library import Library

NOW, NEXT, LATER = range(3)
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


class Background:
    """Tasks only fill caches: one that fails here is done again, and reported, where it is needed."""

    def __init__(self) -> None:
        self._tasks: PriorityQueue[tuple[int, int, Callable[[], object]]] = PriorityQueue()
        self._order = count()
        self._built: dict[tuple[Entry, int], Exercise] = {}
        self._building = Lock()
        Thread(target=self._work, daemon=True).start()

    def add(self, urgency: int, task: Callable[[], object]) -> None:
        self._tasks.put((urgency, next(self._order), task))

    def prepare_grading(self, exercise: Exercise, library: Library) -> None:
        # The model answer itself would be recognised without loading the examples.
        answers = [part.answer + " así" * isinstance(part, TextPart) for part in exercise.parts]
        self.add(NOW, lambda: grade(exercise.parts, answers, library.reference))

    def soon(self, task: Callable[[], object]) -> None:
        self.add(NEXT, task)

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

    def prepare_kinds(self, kinds: Collection[str]) -> None:
        for module in (module for kind, modules in _SLOW_IMPORTS.items() if kind in kinds for module in modules):
            self.add(LATER, partial(import_module, module))

    def _work(self) -> None:
        while True:
            with suppress(Exception):
                self._tasks.get()[2]()
