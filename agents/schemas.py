"""The JSON Schemas in `schemas/`, and checks against them that never quote the document."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

Json = dict[str, Any]

SCHEMA_FOLDER = Path(__file__).resolve().parent.parent / "schemas"


class InvalidDocument(Exception):
    """Carries a code and a path only: a validator's own message quotes values, which may be a model's reasoning."""

    def __init__(self, code: str, path: str = "") -> None:
        super().__init__(f"{code} at {path}" if path else code)
        self.code = code
        self.path = path


@cache
def load_schema(name: str) -> Json:
    schema: Json = json.loads((SCHEMA_FOLDER / f"{name}.schema.json").read_text("utf-8"))
    return schema


@cache
def _validator(name: str) -> Draft202012Validator:
    return Draft202012Validator(load_schema(name), format_checker=Draft202012Validator.FORMAT_CHECKER)


def validate(name: str, document: object) -> None:
    for error in _validator(name).iter_errors(document):  # type: ignore[arg-type]
        raise InvalidDocument("schema_violation", "/".join(map(str, error.absolute_schema_path)))


def canonical_hash(document: object) -> str:
    text = json.dumps(document, sort_keys=True, separators=(",", ":"), default=str)
    return hashlib.sha256(text.encode()).hexdigest()
