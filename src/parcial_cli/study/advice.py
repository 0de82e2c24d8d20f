"""What to do next."""

from typing import NamedTuple

from parcial_cli.study.pace import Pace
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import Need, need_of
from parcial_cli.vocabulary import topic_title

_PLACED_AFTER = 5  # questions seen
_LONGEST_DRILL = 30
_STEPS = 4


class Step(NamedTuple):
    why: str
    arguments: str  # of `parcial`


def next_drill(progress: Progress) -> Step:
    if weak := progress.weak_topics:
        return Step(f"Reforzá {topic_title(weak[0].topic)}, tu tema más flojo", f"drill --tema {weak[0].topic}")
    return Step("Seguí con una tanda mezclada", "drill")


def plan_for_today(progress: Progress, pace: Pace, *, exam_tried: bool) -> list[Step]:
    """The first step is the one that matters most."""
    days = progress.days_left
    if len(progress.seen) < _PLACED_AFTER and not progress.weak_topics:
        return [Step("Empezá por un diagnóstico de 15 preguntas", "drill --diagnostico")]
    unsettled = any(need_of(entry, progress.memory(entry), progress) is Need.KEY for entry in progress.examined)
    official = Step("Lo más probable: la práctica oficial y las preguntas difíciles", "drill --oficial")
    goal = min(_LONGEST_DRILL, (pace.needed_per_day or 0) - pace.answered_today)
    wanted = (
        (
            days is not None and days <= 1 and any(memory.unmended_miss for _, memory in progress.seen),
            Step("Leé tus errores pendientes", "repaso --errores"),
        ),
        (pace.due > 0, Step("Hacé los repasos de hoy", f"drill --repasos{_length(pace.due)}")),
        (unsettled and pace.out_of_reach, official),
        (days is not None and 1 <= days <= 4 and not exam_tried, Step("Rendí un simulacro", "simulacro")),
        (bool(progress.weak_topics), next_drill(progress)),
        (True, Step("Una tanda mezclada, con preguntas nuevas y temas flojos", f"drill{_length(goal)}")),
        (unsettled and not pace.out_of_reach, official),
    )
    return [step for applies, step in wanted if applies][:_STEPS]


def _length(questions: int) -> str:
    return f" -n {min(questions, 1000)}" if questions > 10 else ""
