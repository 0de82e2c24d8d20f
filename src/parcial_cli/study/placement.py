"""The diagnostic: it asks what the model is least sure of, in every topic and in every form that the exam sets."""

from collections import Counter

from parcial_cli.study.concept_belief import right_given
from parcial_cli.study.forms import MINUTES
from parcial_cli.study.selection import LIGHT_FORMS, AskReason, Picker
from parcial_cli.study.syllabus import Family, form_of

_LONG_FORMS = ("cuenta", "figura", "codigo")  # one of each; a design question alone would take half the time
_LONG_EVERY = 4
_SHORT_MINUTES = 1.2
_TOLD_BY_CHOICE = 0.75  # since it can be guessed


class PlacementPicker(Picker):
    def _eligible(self, minutes_left: float) -> list[int]:
        topics, forms = Counter(entry.topic for entry in self._asked), set(map(form_of, self._asked))
        numbers = list(self._left)
        owed = [form for form in _LONG_FORMS if form not in forms and MINUTES[form] <= minutes_left]
        long = [number for number in numbers if self._families[number].form in owed]
        if long and (len(self._asked) + 1) % _LONG_EVERY == 0:
            numbers = long
        else:
            numbers = self._preferring(numbers, lambda family: MINUTES[family.form] <= _SHORT_MINUTES)
            if not self._asked:
                numbers = self._preferring(numbers, lambda family: family.form in LIGHT_FORMS)
        fewest = min(topics[self._families[number].topic] for number in numbers)
        return self._preferring(numbers, lambda family: topics[family.topic] == fewest)

    def _practice_points(self, form: str) -> float:
        return 0.0

    def _points(self, family: Family) -> float:
        """The doubt about its concept and its topic, in points."""
        concept = family.concepts[0]
        topic, belief = self._syllabus.topic_of[concept], self._student.belief(concept)
        solid, level = self._student.solid(concept), self._student.levels[topic]
        # A concept just read is answered well whether or not it is solid.
        telling = right_given(1) - right_given(belief.trace_at(self._progress.now.at))
        doubt = solid * (1 - solid) * self._syllabus.worth[concept]
        doubt += level.variance * self._syllabus.topic_points.get(topic, 1)
        return doubt * telling * (_TOLD_BY_CHOICE if family.form == "opciones" else 1.0)

    def _reason(self, number: int) -> AskReason:
        return AskReason.PLACEMENT
