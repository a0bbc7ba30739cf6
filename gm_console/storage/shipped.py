"""The YAML tables that come with each system."""

import sys
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gm_console.core.system import AnySystem
from gm_console.core.tables import TableSpec

T = TypeVar("T")

_loaded: dict[tuple[str, str], Any] = {}


def table_path(system: AnySystem, spec: TableSpec[Any]) -> Path:
    return Path(str(sys.modules[type(system).__module__].__file__)).parent / "data" / f"{spec.name}.yaml"


def shipped_table(system: AnySystem, spec: TableSpec[T]) -> T:
    key = system.name, spec.name
    if key not in _loaded:
        import yaml

        rows = yaml.load(table_path(system, spec).read_bytes(), yaml.CSafeLoader)
        # Through JSON, so that a row's key may be written 3 as well as 4-6.
        _loaded[key] = msgspec.json.decode(msgspec.json.encode(rows), type=spec.shape)
    table: T = _loaded[key]
    return table
