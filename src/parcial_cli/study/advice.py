"""What to do next."""

from typing import NamedTuple

from parcial_cli.study.pace import Pace
from parcial_cli.study.selection import Need, need_of
from parcial_cli.study.standing import Standing
from parcial_cli.vocabulary import topic_title

_PLACED_AFTER = 5  # questions seen


class Step(NamedTuple):
    why: str
    arguments: str  # of `parcial`


def next_drill(standing: Standing) -> Step:
    if weak := standing.weak_topics:
        return Step(f"Reforzá {topic_title(weak[0].topic)}, tu tema más flojo", f"drill --tema {weak[0].topic}")
    return Step("Seguí con una tanda mezclada", "drill")


def plan_for_today(standing: Standing, pace: Pace, *, exams_sat: int) -> list[Step]:
    """The first step is the one that matters most."""
    days, due = standing.days_left, pace.due
    daily_goal = max(due, due + (pace.needed_per_day or min(pace.unseen, 10)) - pace.answered_today)
    if len(standing.seen) < _PLACED_AFTER and not standing.weak_topics:
        return [Step("Empezá por un diagnóstico de 15 preguntas", "drill --diagnostico")]
    steps = []
    if days is not None and days <= 1 and any(memory.standing_miss for _, memory in standing.seen):
        steps.append(Step("Leé tus errores pendientes", "repaso --errores"))
    if due or daily_goal:
        count = min(30, max(10, daily_goal))
        why = "Repasos, temas flojos y preguntas nuevas" if due else "Preguntas nuevas y temas flojos"
        steps.append(Step(why, "drill" if count == 10 else f"drill -n {count}"))
    if standing.weak_topics or not steps:
        steps.append(next_drill(standing))
    if days is not None and 1 <= days <= 4 and not exams_sat:
        steps.append(Step("Rendí un simulacro antes del parcial", "simulacro"))
    elif any(need_of(entry, standing.memory(entry), standing) is Need.KEY for entry in standing.examined):
        steps.append(Step("La práctica oficial y las preguntas difíciles", "drill --oficial"))
    return steps[:3]
