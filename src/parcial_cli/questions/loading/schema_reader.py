"""Gives a tree of text the types of a msgspec schema, reporting every mismatch instead of stopping at the first."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import inspect as schema

from parcial_cli.questions.faults import advice, quoted
from parcial_cli.questions.loading.yaml_tree import Node, Report
from parcial_cli.text import counted
from parcial_cli.vocabulary import slug

TRUTH = dict.fromkeys(("verdadero", "verdadera", "v", "si", "true", "yes"), True) | dict.fromkeys(
    ("falso", "falsa", "f", "no", "false"), False
)
INVALID: Any = object()  # stands for a value whose fault has been reported

_NULLS = ("", "~", "null")
_LISTS = (schema.CollectionType, schema.TupleType)
_MAPPINGS = (schema.StructType, schema.DictType)
_BOUNDS: dict[str, tuple[str, Callable[[float, float], bool]]] = {
    "gt": ("mayor que", lambda value, bound: value > bound),
    "ge": ("como mínimo", lambda value, bound: value >= bound),
    "lt": ("menor que", lambda value, bound: value < bound),
    "le": ("como máximo", lambda value, bound: value <= bound),
}


@cache
def shape_of(annotation: Any) -> schema.Type:
    return schema.type_info(annotation)


def bare(shape: schema.Type) -> schema.Type:
    return shape.type if isinstance(shape, schema.Metadata) else shape


class Reader:
    def __init__(self, report: Report) -> None:
        self._report = report

    def read(self, node: Node, shape: schema.Type, key: str) -> Any:
        """The value of `node`, or INVALID. `key` is what messages call it."""
        match shape := bare(shape):
            case schema.StrType():
                return self._text(node, shape, key)
            case schema.CollectionType() | schema.TupleType():
                return self._list(node, shape, key)
            case schema.StructType():
                return self._struct(node, shape, key)
            case schema.UnionType():
                return self._union(node, shape, key)
            case schema.DictType():
                return self._dict(node, shape, key)
            case schema.IntType() | schema.FloatType():
                return self._number(node, shape, key)
            case schema.BoolType():
                return self._one_of(node, TRUTH, key, "Escribí «verdadero» o «falso».")
            case schema.LiteralType():
                return self._one_of(node, {str(value): value for value in shape.values}, key)
            case schema.AnyType():
                return node
        raise TypeError(f"A bank cannot hold {shape}")

    def _fail(self, node: Node, message: str) -> Any:
        self._report(node.line, message)
        return INVALID

    def _not_single(self, node: Node, key: str) -> Any:
        cause = "una lista. Si es un texto que empieza con «[»"
        if isinstance(node.value, dict):
            cause = "claves. Si es un texto que tiene «: » o empieza con «{»"
        return self._fail(node, f"En «{key}» va un solo valor y hay {cause}, ponelo entre comillas.")

    def _text(self, node: Node, shape: schema.StrType, key: str) -> Any:
        if not isinstance(text := node.value, str):
            return self._not_single(node, key)
        if shape.pattern and not re.search(shape.pattern, text):
            return self._fail(node, f"{quoted(text)} no sirve en «{key}»: tiene que tener la forma {shape.pattern}.")
        return text if self._fits(node, len(text), shape, key, "letra") else INVALID

    def _fits(self, node: Node, size: int, shape: Any, key: str, unit: str) -> bool:
        if shape.min_length is not None and size < shape.min_length:
            self._fail(node, f"«{key}» lleva al menos {counted(shape.min_length, unit)}, y tiene {size}.")
        elif shape.max_length is not None and size > shape.max_length:
            self._fail(node, f"«{key}» lleva a lo sumo {counted(shape.max_length, unit)}, y tiene {size}.")
        else:
            return True
        return False

    def _one_of(self, node: Node, meanings: dict[str, Any], key: str, mend: str = "") -> Any:
        if not isinstance(text := node.value, str):
            return self._not_single(node, key)
        if text in meanings:
            return meanings[text]
        for spelling, meaning in meanings.items():
            if slug(spelling) == slug(text).removesuffix("."):
                return meaning
        return self._fail(node, f"{quoted(text)} no sirve en «{key}». {mend or advice(text, meanings)}")

    def _number(self, node: Node, shape: schema.IntType | schema.FloatType, key: str) -> Any:
        if not isinstance(node.value, str):
            return self._not_single(node, key)
        whole = isinstance(shape, schema.IntType)
        number = _number_in(node.value, whole)
        if number is None:
            expected = "un número entero, como 3" if whole else "un número, como 2,5"
            return self._fail(node, f"En «{key}» va {expected}, y dice {quoted(node.value)}.")
        for name, (words, holds) in _BOUNDS.items():
            if (bound := getattr(shape, name)) is not None and not holds(number, bound):
                limit = str(bound).replace(".", ",")
                return self._fail(node, f"«{key}» tiene que ser {words} {limit}, y dice {quoted(node.value)}.")
        return number

    def _list(self, node: Node, shape: schema.CollectionType | schema.TupleType, key: str) -> Any:
        if isinstance(node.value, dict):
            return self._fail(
                node,
                f"En «{key}» va una lista: empezá cada elemento con «- ». Un texto que tiene «: » va entre comillas.",
            )
        items = node.value if isinstance(node.value, list) else [node]
        if isinstance(shape, schema.TupleType):
            if len(items) != len(shape.item_types):
                return self._fail(node, f"En «{key}» va una lista de {counted(len(shape.item_types), 'elemento')}.")
            values = [self.read(item, each, key) for item, each in zip(items, shape.item_types, strict=True)]
        else:
            values = [self.read(item, shape.item_type, key) for item in items]
            if not self._fits(node, len(values), shape, key, "elemento"):
                return INVALID
        if INVALID in values:
            return INVALID
        return values if isinstance(shape, schema.ListType) else tuple(values)

    def _dict(self, node: Node, shape: schema.DictType, key: str) -> Any:
        if not isinstance(node.value, dict):
            return self._fail(node, f"En «{key}» van pares «nombre: valor», sin guion adelante.")
        values = {
            self.read(Node(child.line, name), shape.key_type, key): self.read(child, shape.value_type, name)
            for name, child in node.value.items()
        }
        sound = self._fits(node, len(values), shape, key, "elemento")
        return values if sound and INVALID not in values and INVALID not in values.values() else INVALID

    def _union(self, node: Node, shape: schema.UnionType, key: str) -> Any:
        if shape.includes_none and node.plain and node.value in _NULLS:
            return None
        members = [bare(member) for member in shape.types if not isinstance(member, schema.NoneType)]
        preferred: tuple[Any, ...] = (schema.StrType, schema.FloatType, schema.IntType, schema.LiteralType, _LISTS)
        if not isinstance(node.value, str):
            preferred = (_LISTS if isinstance(node.value, list) else _MAPPINGS,)
        chosen = next((member for kind in preferred for member in members if isinstance(member, kind)), members[0])
        if isinstance(node.value, dict) and isinstance(chosen, schema.StructType) and len(node.value) == 1:
            # `- Error: usa train` among texts is a text that lacks its quotes, not a mapping with a wrong key.
            takes_text = any(isinstance(member, schema.StrType) for member in members)
            if takes_text and not any(field.encode_name in node.value for field in chosen.fields):
                return self._not_single(node, key)
        return self.read(node, chosen, key)

    def _struct(self, node: Node, shape: schema.StructType, key: str) -> Any:
        values, sound = self.fields(node, shape, key)
        if not sound:
            return INVALID
        try:
            return shape.cls(**values)
        except ValueError as error:  # raised by a `__post_init__`
            return self._fail(node, str(error))

    def fields(self, node: Node, shape: schema.StructType, key: str) -> tuple[dict[str, Any], bool]:
        """The sound fields of a mapping by attribute name, and whether nothing was wrong."""
        known = {field.encode_name: field for field in shape.fields}
        if not isinstance(node.value, dict):
            self._fail(node, f"En «{key}» van claves con su valor, como «{next(iter(known))}: …».")
            return {}, False
        values: dict[str, Any] = {}
        missing = {name for name, field in known.items() if field.required}
        for name, child in node.value.items():
            if name == shape.tag_field:
                continue
            if name not in known:
                mend = advice(name, known)
                missing -= {meant for meant in missing if quoted(meant) in mend}
                if child.is_blank and " " in name:
                    mend = "Si es parte de un texto con comas, ponelo entre comillas."
                values[name] = self._fail(child, f"La clave {quoted(name)} no existe acá. {mend}")
                continue
            missing.discard(name)
            if not child.is_blank:
                values[known[name].name] = self.read(child, known[name].type, name)
            elif known[name].required:
                values[name] = self._fail(child, f"«{name}» está vacío. Escribí su valor.")
        for name in sorted(missing):
            values[name] = self._fail(node, f"Falta la clave «{name}». Agregala.")
        sound = {name: value for name, value in values.items() if value is not INVALID}
        return sound, len(sound) == len(values)


def _number_in(text: str, whole: bool) -> int | float | None:
    if re.fullmatch(r"-?[0-9]{1,15}", text):
        return int(text) if whole else float(text)
    # The reader drops a closing unit word, which would turn `minutos: 2 horas` into two minutes.
    if text[-1:].isalpha():
        return None
    from parcial_cli.notation.errors import Unreadable
    from parcial_cli.notation.numbers import read_number

    try:
        number = read_number(text, count=whole).value
    except Unreadable:
        return None
    if not whole:
        return float(number)
    return int(number) if number == int(number) else None
