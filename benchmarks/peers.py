"""The peers' side of the benchmark; runs in their own environment."""

import sys


def collect(path: str) -> None:
    from anki.collection import Collection

    collection = Collection(path)
    for number in range(500):
        note = collection.new_note(collection.models.by_name("Basic"))
        note["Front"], note["Back"] = f"Pregunta {number}", f"Respuesta {number}"
        collection.add_note(note, 1)
    collection.close()


def next_card(path: str) -> None:
    from anki.collection import Collection

    collection = Collection(path)
    print(collection.sched.getCard().question(), "> ", flush=True)
    collection.close()


def math_verify() -> None:
    from math_verify import parse, verify
    from typed_numbers import median_ms

    key = parse("45/98")
    print(f'{{"math-verify": {median_ms(lambda typed: verify(key, parse(typed)))}}}')


if __name__ == "__main__":
    {"collect": collect, "next-card": next_card, "math-verify": math_verify}[sys.argv[1]](*sys.argv[2:])
