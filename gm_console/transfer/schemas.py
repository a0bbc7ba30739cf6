"""The published JSON Schemas: for each system, its campaign file and its house rules."""

import json

from gm_console.core.system import AnySystem
from gm_console.files.schema import SchemaBuilder, either, listing
from gm_console.systems import FOLDERS, load_system
from gm_console.transfer import layout


def campaign_schema(system: AnySystem) -> str:
    builder = SchemaBuilder()
    # An editor's YAML parser may take 14:20 for a number in base 60, and `on` for true.
    clock = {"type": ["string", "number"], "pattern": layout.CLOCK_PATTERN}
    rules = layout.rule_slots(system)
    settings = {rule.attribute: either(builder.of(rule.shape), {"type": "boolean"}) for rule in rules}
    special = {
        layout.SYSTEM.attribute: {"const": system.name},
        layout.HOUSE.attribute: builder.house_rules(system),
        "clock": clock,
        "rules": builder.keys(rules, settings),
        "characters": listing(builder.keys(layout.sheet_slots(system))),
        "encounters": listing(builder.keys(layout.PREPARED)),
    }
    return _text(builder.document(f"{system.title} campaign file", builder.keys(layout.file_slots(system), special)))


def house_rules_schema(system: AnySystem) -> str:
    builder = SchemaBuilder()
    return _text(builder.document(f"{system.title} house rules", builder.house_rules(system)))


def published() -> dict[str, str]:
    """Each file of `docs/schema/`, by its name."""
    kinds = {"": campaign_schema, "-house-rules": house_rules_schema}
    return {f"{name}{kind}.json": make(load_system(name)) for name in FOLDERS for kind, make in kinds.items()}


def _text(schema: object, indent: str = "") -> str:
    """A line for each key of a file, and not ten."""
    line = json.dumps(schema, ensure_ascii=False)
    if not isinstance(schema, dict) or len(line) < 200 or "anyOf" in schema:
        return line
    entries = [f"{indent}  {json.dumps(key)}: {_text(value, indent + '  ')}" for key, value in schema.items()]
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
