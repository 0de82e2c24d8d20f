"""A JSON Schema of a bank's file, for editors, derived from the same types as the loader.

An editor's YAML parser types `0.5` or `No` before checking them, while the loader reads every scalar as text, so each
scalar is allowed in all the forms that it may take on the way. `tipo` alone is stricter: only by its main name.
"""

from typing import Any

from msgspec import inspect as schema

from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.loading.bank_file import ID_PATTERN, BankFile
from parcial_cli.questions.loading.schema_reader import TRUTH, shape_of
from parcial_cli.vocabulary import KIND_TITLES, TOPIC_TITLES

Json = dict[str, Any]

_TEXT: Json = {"type": ["string", "number", "boolean"]}
_LIMITS = {"gt": "exclusiveMinimum", "ge": "minimum", "lt": "exclusiveMaximum", "le": "maximum"}


def json_schema() -> Json:
    kinds = {kind: _describe(shape_of(question_class(kind))) for kind in KIND_TITLES}
    for described in kinds.values():
        # Editors read patterns with an ASCII `\w`.
        described["properties"] |= {"id": _TEXT | {"pattern": ID_PATTERN.replace(r"\w", "A-Za-z0-9_À-ÿ")}, "tipo": {}}
    question = {
        "type": "object",
        "required": ["id", "tipo"],
        "properties": {"tipo": {"enum": list(KIND_TITLES)}},
        "allOf": [
            {"if": {"required": ["tipo"], "properties": {"tipo": {"const": kind}}}, "then": described}
            for kind, described in kinds.items()
        ],
    }
    file = _describe(shape_of(BankFile))
    file["properties"]["tema"]["examples"] = list(TOPIC_TITLES)
    file["properties"]["preguntas"] = _optional({"anyOf": [{"type": "array", "items": question}, question]})
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Banco de preguntas de parcial"} | file


def _describe(shape: schema.Type) -> Json:
    match shape:
        case schema.StrType():
            return _TEXT | _present(shape, min_length="minLength", max_length="maxLength")
        case schema.IntType() | schema.FloatType():
            number = "integer" if isinstance(shape, schema.IntType) else "number"
            return {"type": [number, "string"], "pattern": "[0-9]"} | _present(shape, **_LIMITS)
        case schema.BoolType():
            spellings = "|".join(_any_case(word) for word in (*TRUTH, "sí"))
            return {
                "type": ["boolean", "string"],
                "pattern": rf"^({spellings})\.?$",
                "examples": ["verdadero", "falso"],
            }
        case schema.LiteralType():
            spellings = "|".join(_any_case(str(value)) for value in shape.values)
            return _TEXT | {"pattern": f"^({spellings})$", "examples": list(shape.values)}
        case schema.CollectionType():
            item = _describe(shape.item_type)
            array = {"type": "array", "items": item} | _present(shape, min_length="minItems", max_length="maxItems")
            lone = {"allOf": [_TEXT, item]}
            return array if (shape.min_length or 0) > 1 else {"anyOf": [array, lone]}
        case schema.DictType():
            sizes = _present(shape, min_length="minProperties", max_length="maxProperties")
            return {"type": "object", "additionalProperties": _describe(shape.value_type)} | sizes
        case schema.UnionType():
            return {"anyOf": [_describe(member) for member in shape.types]}
        case schema.NoneType():
            return {"type": "null"}
        case schema.AnyType():
            return {}
        case schema.StructType():
            return {
                "type": "object",
                "properties": {
                    field.encode_name: _describe(field.type) if field.required else _optional(_describe(field.type))
                    for field in shape.fields
                },
                "required": [field.encode_name for field in shape.fields if field.required],
                "additionalProperties": False,
            }
        case _:
            raise TypeError(f"A bank cannot hold {shape}")


def _optional(described: Json) -> Json:
    """A key left blank counts as absent."""
    return {"anyOf": [described, {"type": "null"}]}


def _present(shape: schema.Type, **keywords: str) -> Json:
    return {keyword: value for name, keyword in keywords.items() if (value := getattr(shape, name)) is not None}


def _any_case(word: str) -> str:
    return "".join(f"[{letter.lower()}{letter.upper()}]" if letter.isalpha() else letter for letter in word)
