"""Parsed files kept from one validation to the next, so that only the edited ones are parsed again."""

from collections.abc import Callable, Sequence
from hashlib import blake2b

from msgspec import Raw, Struct, msgpack

from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.loading.bank_file import BankFile, ParsedFile, Placed, parse_file
from parcial_cli.questions.loading.cache import program_stamp, read_cache, write_cache


class _Kept(Struct, frozen=True, array_like=True):
    """A file without faults. Its questions are decoded apart, each by its kind."""

    declared: BankFile
    key_lines: dict[str, int]
    questions: list[tuple[str, str, int, dict[str, int], Raw]]

    @classmethod
    def of(cls, file: ParsedFile) -> "_Kept":
        encoded = [(q.id, q.kind, q.line, q.key_lines, Raw(msgpack.encode(q.question))) for q in file.questions]
        return cls(file.declared, file.key_lines, encoded)

    def parsed(self) -> ParsedFile:
        questions = (
            Placed(id, kind, line, key_lines, msgpack.decode(question, type=question_class(kind)))
            for id, kind, line, key_lines, question in self.questions
        )
        return ParsedFile(self.declared, self.key_lines, tuple(questions))


def remembering_parser(contents: Sequence[bytes], cache_name: str) -> Callable[[bytes], ParsedFile]:
    """A `parse_file` that already has the result for each of `contents`."""
    kept = read_cache(cache_name, dict[bytes, Raw]) or {}
    salt = str(program_stamp()).encode()
    digests = {data: blake2b(data, digest_size=16, salt=salt).digest() for data in contents}
    files = {
        data: msgpack.decode(kept[digest], type=_Kept).parsed() if digest in kept else parse_file(data)
        for data, digest in digests.items()
    }
    sound = {digests[data]: file for data, file in files.items() if not file.faults}
    if sound.keys() != kept.keys():
        write_cache(cache_name, {digest: kept.get(digest) or _Kept.of(file) for digest, file in sound.items()})
    return lambda data: files.get(data) or parse_file(data)
