"""Laying house rules over the shipped tables. What the GM does not mention stays as it is."""

from textwrap import indent
from typing import Any

import msgspec.inspect as shapes
from msgspec.structs import asdict

from gm_console.core.names import fold
from gm_console.core.system import AnySystem
from gm_console.core.tables import TableSpec
from gm_console.core.text import listed
from gm_console.files.nodes import Node
from gm_console.files.parsing import twice
from gm_console.files.reader import Reader, build
from gm_console.files.slots import Slot, Slots, choice_slots, named_record, slots_of
from gm_console.storage.shipped import shipped_table, table_path

ONLY = "only"
# Says whose a table is, so an amended table does not inherit it.
_SOURCE = "source"


def table_slots(system: AnySystem) -> Slots:
    return Slots(Slot(spec.name, spec.name, shapes.type_info(spec.shape)) for spec in system.tables)


def starting_text(system: AnySystem, spec: TableSpec[Any]) -> str:
    """A shipped table with its comments, as it would stand in a house-rules file."""
    return f"{spec.name}:\n{indent(table_path(system, spec).read_text(encoding='utf-8'), '  ')}"


def amended_tables(system: AnySystem, rules: Node) -> dict[str, Any]:
    """Each table that `rules` changes, by its name."""
    specs = {spec.name: spec for spec in system.tables}
    # The types of a dozen tables take longer to inspect than the file takes to read, so only those named are.
    given = Slots(Slot(name, name, shapes.AnyType()) for name in specs).match(rules)
    return {
        name: _amended(node, shapes.type_info(specs[name].shape), shipped_table(system, specs[name]))
        for name, node in given.items()
        if not node.blank
    }


def _amended(node: Node, shape: shapes.Type, shipped: Any) -> Any:
    if kind := named_record(shape):
        return _amended_list(node, kind, shipped)
    if isinstance(shape, shapes.StructType):
        return Reader().record(node, shape.cls, {key: kept for key, kept in asdict(shipped).items() if key != _SOURCE})
    return Reader().read(node, shape)


def _amended_list(node: Node, kind: type, shipped: list[Any]) -> list[Any]:
    """An entry changes its namesake, or is added. Under `only`, the entries are the whole table."""
    only = node.get(ONLY) if isinstance(node.value, dict) and len(node.value) == 1 else None
    slots = slots_of(kind)
    places: dict[str, list[int]] = {}
    for place, record in enumerate(shipped):
        places.setdefault(fold(record.name), []).append(place)
    table: dict[int | str, Any] = {} if only else dict(enumerate(shipped))
    written: dict[int | str, Node] = {}
    for entry in (only or node).items():
        values = Reader().values(slots.match(entry), slots)
        key: int | str = fold(values.get("name", ""))
        if namesakes := places.get(str(key)):
            key = _which(entry, values, {place: shipped[place] for place in namesakes})
            values = asdict(shipped[key]) | values | {"name": shipped[key].name}
        table[key] = build(entry, kind, values)
        if (first := written.setdefault(key, entry)) is not entry:
            raise twice(first, entry)
    if not table:
        raise node.refusal("That leaves the table empty; list at least one entry.")
    return list(table.values())


def _which(entry: Node, values: dict[str, Any], namesakes: dict[int, Any]) -> int:
    telling = [
        slot
        for slot in choice_slots(type(next(iter(namesakes.values()))))
        if len({getattr(record, slot.attribute) for record in namesakes.values()}) > 1
    ]
    fitting = [
        place
        for place, record in namesakes.items()
        if all(
            values[slot.attribute] == getattr(record, slot.attribute) for slot in telling if slot.attribute in values
        )
    ]
    if telling and len(fitting) != 1:
        ways = [f"{telling[0].key}: {getattr(record, telling[0].attribute)}" for record in namesakes.values()]
        raise entry.refusal(f"The table has more than one of this name; say which, with {listed(ways, 'or')}.")
    return fitting[0]
