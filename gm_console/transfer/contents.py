"""Adding what a campaign file lists to a campaign, new or under way."""

from collections.abc import Mapping, Sequence
from typing import Any

from gm_console.core.game import AnyGame
from gm_console.core.names import fold
from gm_console.core.state import Prepared
from gm_console.files.nodes import Node
from gm_console.files.parsing import twice
from gm_console.files.reader import Reader, build
from gm_console.files.slots import choice_slots, named_record
from gm_console.transfer.layout import EXACT, PREPARED, content_sections, state_slots
from gm_console.transfer.rehearsal import Rehearsal
from gm_console.transfer.sheets import Progress, add_characters


def add_contents(game: AnyGame, sections: Mapping[str, Node], progress: Progress) -> dict[str, int]:
    """Returns how many entries each section brought."""
    # What the GM wrote down stands, like a forced command: a veteran need not fit the limits on a new character.
    game.forced = True
    added = {}
    for section in content_sections(game.system):
        if section not in sections:
            continue
        node, before = sections[section], len(getattr(game.state, section))
        if section == "characters":
            add_characters(game, node.items(), progress)
        elif section == "encounters":
            _add_encounters(game, node.items())
        elif section == "notes":
            _add_notes(game, node)
        else:
            kind = named_record(state_slots(game.system).by_attribute[section].shape)
            assert kind
            entries = node.items()
            _add_named(game, section, entries, [Reader().record(entry, kind) for entry in entries])
        added[section] = len(getattr(game.state, section)) - before
    return added


def _add_named(game: AnyGame, section: str, entries: Sequence[Node], records: Sequence[Any]) -> None:
    held = getattr(game.state, section)
    taken = {fold(record.name): record.name for record in held}
    places: dict[tuple[Any, ...], Node] = {}
    for entry, record in zip(entries, records, strict=True):
        if (name := fold(record.name)) in taken:
            raise entry.refusal(f"The campaign's {section} include {taken[name]} already; choose another name.")
        identity = (name, *(getattr(record, slot.attribute) for slot in choice_slots(type(record))))
        if (first := places.setdefault(identity, entry)) is not entry:
            raise twice(first, entry)
    held += records
    # A system keeps its indexes of spells and monsters here.
    game.memo.clear()


def _add_encounters(game: AnyGame, entries: Sequence[Node]) -> None:
    rehearsal, encounters = Rehearsal(game), []
    for entry in entries:
        given = PREPARED.match(entry)
        values = Reader().values(given, PREPARED)
        if not values.pop(EXACT.attribute, False):
            for key, rehearse in (("foes", rehearsal.add), ("join", rehearsal.join)):
                for item in given[key].items() if key in given else ():
                    with item.blamed():
                        rehearse(item.text())
        encounters.append(build(entry, Prepared, values))
    _add_named(game, "encounters", entries, encounters)


def _add_notes(game: AnyGame, node: Node) -> None:
    """Text is one note, whatever commas it holds. A note that the campaign has already is not added again."""
    notes = [node] if isinstance(node.value, str) else node.lines()
    known = {"", *game.state.notes}
    game.state.notes += [text for note in notes if (text := note.text()) not in known]
