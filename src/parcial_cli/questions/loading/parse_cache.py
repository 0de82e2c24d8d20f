"""Parsed files kept from one validation to the next, so that only the edited ones are parsed again."""

from collections.abc import Iterable

from msgspec import Raw, msgpack
from msgspec.structs import replace

from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.loading.bank_file import ParsedFile, Parser, parse_file
from parcial_cli.questions.loading.cache import digest_of, raw, read_cache, write_cache


def cached_parser(contents: Iterable[bytes], cache_name: str) -> Parser:
    """A `parse_file` that already has the result for each of `contents`. Only files without faults are kept."""
    kept = read_cache(cache_name, dict[bytes, Raw]) or {}
    digests = {data: digest_of(data) for data in contents}
    files = {data: _decoded(kept[digest]) if digest in kept else parse_file(data) for data, digest in digests.items()}
    sound = {digests[data]: file for data, file in files.items() if not file.faults}
    if sound.keys() != kept.keys():
        write_cache(cache_name, {digest: kept.get(digest) or _encoded(file) for digest, file in sound.items()})
    return lambda data: files.get(data) or parse_file(data)


def _encoded(file: ParsedFile) -> Raw:
    """The questions go apart, since each is decoded by its own kind."""
    places = tuple(replace(placed, question=None) for placed in file.questions)
    return raw((replace(file, questions=places), [placed.question for placed in file.questions]))


def _decoded(kept: Raw) -> ParsedFile:
    file, encoded = msgpack.decode(kept, type=tuple[ParsedFile, list[Raw]])
    questions = tuple(
        replace(placed, question=msgpack.decode(question, type=question_class(placed.kind)))
        for placed, question in zip(file.questions, encoded, strict=True)
    )
    return replace(file, questions=questions)
