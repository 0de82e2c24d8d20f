"""What the built-in mock exam asks, over many draws: `python benchmarks/mock_exams.py`."""

from collections import Counter
from random import Random
from statistics import mean

from parcial_cli.exercise.entry import Entry
from parcial_cli.questions.library import open_library
from parcial_cli.study.clock import Moment
from parcial_cli.study.mock_exam import plan_exam
from parcial_cli.study.progress import Progress
from parcial_cli.vocabulary import BEYOND_NOTES

MOCKS = 1000
Plan = list[tuple[Entry, float]]


def points_share(plans: list[Plan], topic: str) -> float:
    return mean(sum(points for entry, points in plan if entry.topic == topic) for plan in plans)


def main() -> None:
    library = open_library()
    blueprint, progress = library.blueprint(short=False), Progress(library.entries, {}, Moment(0), None)
    assert blueprint
    plans = [plan_exam(blueprint, progress, {}, Random(seed)) for seed in range(MOCKS)]
    official = plan_exam(library.official_blueprint(), progress, {}, Random(0))
    asked = [Counter(entry.topic for entry, _ in plan) for plan in plans]
    print("| Topic | Points, practice exam | Points, mocks | Exercises a mock | Mocks that have it |")
    print("|---|---|---|---|---|")
    for topic in sorted(blueprint.topics, key=lambda topic: -points_share(plans, topic)):
        points = f"{points_share([official], topic):.0f} | {points_share(plans, topic):.1f}"
        counts = [each[topic] for each in asked]
        print(f"| {topic} | {points} | {mean(counts):.2f} | {mean(map(bool, counts)):.0%} |")

    calculations = [(entry, seed) for seed, plan in enumerate(plans) for entry, _ in plan if entry.kind == "cuenta"]
    parts = [len(library.exercise(entry, seed).parts) for entry, seed in calculations]
    seconds = (plan_exam(blueprint, progress, first, Random(MOCKS + seed)) for seed, first in enumerate(asked))
    covered = ({*first, *(entry.topic for entry, _ in plan)} for first, plan in zip(asked, seconds, strict=True))
    for name, outcomes in {
        "Calculation of three parts or more": [count >= 3 for count in parts],
        "DBSCAN by hand": ["dbscan" in entry.id for entry, _ in calculations],
        "Something the notes do not teach": [any(BEYOND_NOTES in entry.tags for entry, _ in plan) for plan in plans],
        "Every topic within two mocks": [topics == set(blueprint.topics) for topics in covered],
    }.items():
        print(f"{name}: {mean(outcomes):.1%}")


if __name__ == "__main__":
    main()
