"""`export --format yaml`: the whole campaign as a file that `new --from` turns back into it."""

from typing import Any

from msgspec.structs import replace

from gm_console.core.text import clean
from gm_console.files.parsing import parse_file
from gm_console.files.writer import Writer, yaml_text
from gm_console.storage.format import HOUSE_RULES_FILE
from gm_console.table import Table
from gm_console.transfer.layout import EXACT, HOUSE, SYSTEM, content_sections, sheet_slots, state_slots, written_clock
from gm_console.transfer.rehearsal import Rehearsal


def export_yaml(table: Table) -> str:
    system, state = table.system, table.state
    writer = Writer({who.id: who.name for who in state.characters.values()})
    rest = replace(state, title=clean(state.title), characters={}, notes=[*state.notes, *_logged_notes(table)])
    document: dict[str, Any] = {SYSTEM.key: system.name} | writer.record(rest, state_slots(system))
    if "clock" in document:
        document["clock"] = written_clock(state.clock)
    if state.characters:
        slots = [slot for slot in sheet_slots(system) if slot is not EXACT]
        document["characters"] = [writer.record(who, slots) | {EXACT.key: True} for who in state.characters.values()]
    _mark_outdated(table, document.get("encounters", []))
    # Single lines first, and last the long lists, in the order in which they build on each other.
    nested = [key for key, value in document.items() if isinstance(value, dict | list)]
    for section in (*nested, *content_sections(system)):
        if section in document:
            document[section] = document.pop(section)
    if any(map(table.tables.replaced, system.tables)):
        document[HOUSE.key] = parse_file(table.folder / HOUSE_RULES_FILE).data()
    return yaml_text(document)


def _logged_notes(table: Table) -> list[str]:
    entries = [logged.entry for logged in table.log() if logged.entry.kind == "note"]
    return [event.text.removeprefix("Note: ") for entry in reversed(entries) for event in entry.events]


def _mark_outdated(table: Table, written: list[dict[str, Any]]) -> None:
    """An encounter may name someone who has since left. It is kept, and must not stop the file from loading."""
    rehearsal = Rehearsal(table.game())
    for encounter, entry in zip(table.state.encounters, written, strict=True):
        if not rehearsal.passes(encounter):
            entry[EXACT.key] = True
