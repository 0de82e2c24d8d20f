"""An Anki package: a card for each variant, in a deck for each topic."""

import hashlib
import io
import json
import sqlite3
import zipfile
from collections.abc import Iterable
from contextlib import closing
from itertools import count

import genanki

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.export import wording
from parcial_cli.export.html import HtmlRenderer, verbatim
from parcial_cli.export.wording import ExportedVariant
from parcial_cli.vocabulary import slug, topic_title

# Anki updates a note only while its model keeps this id and these fields.
_MODEL_ID = 1_738_204_551
_FIELDS = ("Id", "Tema", "Pregunta", "Solución")
_FRONT = '<div class="tema">{{Tema}}</div>{{Pregunta}}'
_BACK = '{{FrontSide}}<hr id="answer">{{Solución}}<div class="tema">{{Id}}</div>'
_STYLE = """
.card { font-family: system-ui, sans-serif; font-size: 17px; line-height: 1.4; text-align: left;
        max-width: 46em; margin: 0 auto; padding: 0.6em; overflow-wrap: break-word; }
.tema { font-size: 0.75em; opacity: 0.7; }
p { margin: 0.6em 0; }
img { max-height: none; border-radius: 4px; }
"""


def anki_package(variants: Iterable[ExportedVariant], now: float) -> bytes:
    """`now` dates the notes: Anki replaces those it has with newer ones."""
    model = genanki.Model(
        _MODEL_ID,
        "parcial",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Pregunta", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    renderer = HtmlRenderer()
    decks: dict[str, genanki.Deck] = {}
    for position, variant in enumerate(variants):
        exercise = variant.exercise
        title = topic_title(exercise.topic)
        if title not in decks:
            decks[title] = genanki.Deck(_deck_id(exercise.topic), f"Parcial::{title}")
        fields = [
            verbatim(variant.name),
            verbatim(f"{title} · {labels.kind_title(exercise)}"),
            renderer.render(_front(exercise)),
            renderer.render(wording.keys_and_solution(exercise)),
        ]
        tags = [f"parcial::{slug(tag)}" for tag in (exercise.topic, exercise.kind, *exercise.tags)]
        guid = genanki.guid_for(json.dumps([exercise.bank, exercise.id, variant.number]))
        decks[title].add_note(genanki.Note(model, fields, tags=tags, guid=guid, due=position))
    return _zipped(genanki.Package(list(decks.values())), renderer.pictures, now)


def _deck_id(topic: str) -> int:
    return 2**30 + int.from_bytes(hashlib.sha256(topic.encode()).digest()[:5])


def _front(exercise: Exercise) -> list[Block]:
    blocks = labels.statement(exercise)
    for index in range(len(exercise.parts)):
        blocks += wording.prompt_and_options(exercise, index)
    return blocks


def _zipped(package: genanki.Package, media: dict[str, bytes], now: float) -> bytes:
    # genanki's own writer wants the media on disk, and leaves a temporary database behind.
    with closing(sqlite3.connect(":memory:")) as connection:
        package.write_to_db(connection.cursor(), now, count(int(now * 1000)))
        connection.commit()
        collection = connection.serialize()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", collection)
        archive.writestr("media", json.dumps(dict(enumerate(media))))
        for index, data in enumerate(media.values()):
            archive.writestr(str(index), data)
    return packed.getvalue()
