"""Gives a tree of text the types of a msgspec schema, reporting every mismatch instead of stopping at the first.

It knows what banks use, and no more: of `Meta`, the bounds of a number and the lengths.
"""

import operator
import re
from collections.abc import Collection
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec import inspect as schema

from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numbers import read_number
from parcial_cli.questions.faults import advice
from parcial_cli.questions.loading.yaml_tree import Node, Report
from parcial_cli.text import counted, quoted
from parcial_cli.vocabulary import nearest, slug

TRUTH = dict.fromkeys(("verdadero", "verdadera", "v", "si", "true", "yes"), True) | dict.fromkeys(
    ("falso", "falsa", "f", "no", "false"), False
)
INVALID: Any = object()  # stands for a value whose fault has been reported

_S = TypeVar("_S", bound=Struct)
_Scalar = schema.StrType | schema.IntType | schema.FloatType | schema.BoolType | schema.LiteralType
_Sized = schema.StrType | schema.CollectionType | schema.DictType
_UNKNOWN_KEY = "?"  # no attribute's name, so that it hides no value and none hides it
_NULLS = ("", "~", "null")
_BOUNDS = {
    "gt": ("mayor que", operator.gt),
    "ge": ("como mínimo", operator.ge),
    "lt": ("menor que", operator.lt),
    "le": ("como máximo", operator.le),
}
# The members of a union that can take what a node holds, the best first.
_TAKERS: dict[type, tuple[type[schema.Type], ...]] = {
    str: (schema.StrType, schema.IntType, schema.CollectionType),
    list: (schema.CollectionType,),
    dict: (schema.StructType,),
}


@cache
def shape_of(annotation: Any) -> Any:
    return schema.type_info(annotation)


class Reader:
    def __init__(self, report: Report) -> None:
        self._report = report

    def read(self, node: Node, shape: schema.Type, key: str) -> Any:
        """The value of `node`, or INVALID. `key` is what messages call it."""
        match shape:
            case schema.StrType() | schema.IntType() | schema.FloatType() | schema.BoolType() | schema.LiteralType():
                return self._scalar(node, shape, key)
            case schema.CollectionType():
                return self._list(node, shape, key)
            case schema.StructType():
                return self._struct(node, shape, key)
            case schema.UnionType():
                return self._union(node, shape, key)
            case schema.DictType():
                return self._dict(node, shape, key)
            case schema.AnyType():
                return node
            case _:
                raise TypeError(f"A bank cannot hold {shape}")

    def sound_part(self, pairs: dict[str, Node], struct: type[_S]) -> _S:
        """A struct that requires no key, with its default for each one that has faults."""
        values = self._fields(pairs, shape_of(struct))
        return struct(**{name: value for name, value in values.items() if value is not INVALID})

    def _scalar(self, node: Node, shape: _Scalar, key: str) -> Any:
        if not isinstance(text := node.value, str):
            return self._not_scalar(node, key)
        match shape:
            case schema.StrType():
                return text if self._fits(node, len(text), shape, key, "letra") else INVALID
            case schema.IntType() | schema.FloatType():
                return self._number(node, text, shape, key)
            case schema.BoolType():
                return self._one_of(node, text, TRUTH, key, "Escribí «verdadero» o «falso».")
            case schema.LiteralType():
                return self._one_of(node, text, {str(value): value for value in shape.values}, key)

    def _one_of(self, node: Node, text: str, meanings: dict[str, Any], key: str, mend: str = "") -> Any:
        if text in meanings:
            return meanings[text]
        for spelling, meaning in meanings.items():
            if slug(spelling) == slug(text).removesuffix("."):
                return meaning
        return self._fail(node, f"{quoted(text)} no sirve en «{key}». {mend or advice(text, meanings)}")

    def _number(self, node: Node, text: str, shape: schema.IntType | schema.FloatType, key: str) -> Any:
        whole = isinstance(shape, schema.IntType)
        number = _number_in(text, whole)
        if number is None:
            expected = "un número entero, como 3" if whole else "un número, como 2,5"
            return self._fail(node, f"En «{key}» va {expected}, y dice {quoted(text)}.")
        for name, (words, holds) in _BOUNDS.items():
            if (bound := getattr(shape, name)) is not None and not holds(number, bound):
                limit = str(bound).replace(".", ",")
                return self._fail(node, f"«{key}» tiene que ser {words} {limit}, y dice {quoted(text)}.")
        return number

    def _list(self, node: Node, shape: schema.CollectionType, key: str) -> Any:
        if isinstance(node.value, dict):
            return self._fail(
                node,
                f"En «{key}» va una lista: empezá cada elemento con «- ». Un texto que tiene «: » va entre comillas.",
            )
        items = node.value if isinstance(node.value, list) else [node]
        values = [self.read(item, shape.item_type, key) for item in items]
        if not self._fits(node, len(values), shape, key, "elemento") or INVALID in values:
            return INVALID
        return values if isinstance(shape, schema.ListType) else tuple(values)

    def _dict(self, node: Node, shape: schema.DictType, key: str) -> Any:
        if not isinstance(node.value, dict):
            return self._fail(node, f"En «{key}» van pares «nombre: valor», sin guion adelante.")
        values = {name: self.read(child, shape.value_type, name) for name, child in node.value.items()}
        if not self._fits(node, len(values), shape, key, "elemento") or INVALID in values.values():
            return INVALID
        return values

    def _union(self, node: Node, shape: schema.UnionType, key: str) -> Any:
        if shape.includes_none and node.plain and node.value in _NULLS:
            return None
        members = [member for member in shape.types if not isinstance(member, schema.NoneType)]
        takers = (member for kind in _TAKERS[type(node.value)] for member in members if isinstance(member, kind))
        chosen = next(takers, members[0])
        if isinstance(node.value, dict) and isinstance(chosen, schema.StructType) and len(node.value) == 1:
            # `- Error: usa train` among texts is a text that lacks its quotes, not a mapping with a wrong key.
            takes_text = any(isinstance(member, schema.StrType) for member in members)
            if takes_text and not any(field.encode_name in node.value for field in chosen.fields):
                return self._not_scalar(node, key)
        return self.read(node, chosen, key)

    def _struct(self, node: Node, shape: schema.StructType, key: str) -> Any:
        if not isinstance(node.value, dict):
            return self._fail(node, f"En «{key}» van claves con su valor, como «{shape.fields[0].encode_name}: …».")
        values = self._fields(node.value, shape)
        for name in _missing_keys(node.value, shape):
            values[name] = self._fail(node, f"Falta la clave «{name}». Agregala.")
        return INVALID if INVALID in values.values() else shape.cls(**values)

    def _fields(self, pairs: dict[str, Node], shape: schema.StructType) -> dict[str, Any]:
        """By attribute name, with an INVALID for each fault. A key left blank counts as absent."""
        known = {field.encode_name: field for field in shape.fields}
        values = {}
        for name, child in pairs.items():
            if name == shape.tag_field:
                continue
            if name not in known:
                was_cut = child.is_blank and " " in name
                mend = "Si es parte de un texto con comas, ponelo entre comillas." if was_cut else advice(name, known)
                values[_UNKNOWN_KEY] = self._fail(child, f"La clave {quoted(name)} no existe acá. {mend}")
            elif not child.is_blank:
                values[known[name].name] = self.read(child, known[name].type, name)
            elif known[name].required:
                values[known[name].name] = self._fail(child, f"«{name}» está vacío. Escribí su valor.")
        return values

    def _fits(self, node: Node, size: int, shape: _Sized, key: str, unit: str) -> bool:
        if shape.min_length is not None and size < shape.min_length:
            self._fail(node, f"«{key}» lleva al menos {counted(shape.min_length, unit)}, y tiene {size}.")
        elif shape.max_length is not None and size > shape.max_length:
            self._fail(node, f"«{key}» lleva a lo sumo {counted(shape.max_length, unit)}, y tiene {size}.")
        else:
            return True
        return False

    def _not_scalar(self, node: Node, key: str) -> Any:
        cause = "una lista. Si es un texto que empieza con «[»"
        if isinstance(node.value, dict):
            cause = "claves. Si es un texto que tiene «: » o empieza con «{»"
        return self._fail(node, f"En «{key}» va un solo valor y hay {cause}, ponelo entre comillas.")

    def _fail(self, node: Node, message: str) -> Any:
        self._report(node.line, message)
        return INVALID


def _missing_keys(written: Collection[str], shape: schema.StructType) -> list[str]:
    """The required ones that are not there, even misspelt."""
    missing = {field.encode_name for field in shape.fields if field.required and field.encode_name not in written}
    if not missing:
        return []
    known = [field.encode_name for field in shape.fields]
    return sorted(missing - {nearest(name, known) for name in written if name not in (*known, shape.tag_field)})


def _number_in(text: str, whole: bool) -> int | float | None:
    if re.fullmatch(r"-?[0-9]{1,15}", text):
        return int(text) if whole else float(text)
    # The reader drops a closing unit word, which would turn `minutos: 2 horas` into two minutes.
    if text[-1:].isalpha():
        return None
    try:
        number = read_number(text, count=whole).value
    except Unreadable:
        return None
    if not whole:
        return float(number)
    return int(number) if number == int(number) else None
