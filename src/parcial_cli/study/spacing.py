"""Review intervals, by FSRS, counted in whole study days."""

from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

# A miss comes back within the session by our own rule, so FSRS needs no learning steps.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False, maximum_interval=365)


def reviewed(card: Card | None, credit: float, day: int) -> Card:
    when = datetime.fromordinal(day).replace(tzinfo=UTC)
    right = Rating.Good if card else Rating.Easy  # right at first sight: it was known already
    rating = right if credit > 0.99 else Rating.Hard if credit > 0.55 else Rating.Again
    card = card or Card(card_id=1, due=when)
    return _SCHEDULER.review_card(card, rating, max(when, card.last_review or when))[0]
