"""`import`: adding a file's contents to a campaign under way."""

from pathlib import Path

from gm_console.core.errors import Refusal
from gm_console.core.game import AnyGame
from gm_console.core.text import count, listed, printable
from gm_console.files.parsing import parse_file
from gm_console.table import Outcome, Table
from gm_console.transfer.contents import add_contents
from gm_console.transfer.layout import SYSTEM, content_sections, sections_of, system_named
from gm_console.transfer.sheets import Progress


def import_file(table: Table, path: Path, progress: Progress = iter) -> Outcome:
    """One undoable action, after a backup."""
    document, system = parse_file(path), table.system
    if (named := document.get(SYSTEM.key)) and not named.blank and (other := system_named(named)) != system.name:
        raise named.refusal(f"This file is for {other}, and the campaign plays {system.name}.")
    sections, wanted = sections_of(system, document), content_sections(system)
    left_out = [node.key for section, node in sections.items() if section not in (SYSTEM.attribute, *wanted)]
    file = printable(path.name)

    def add(game: AnyGame) -> None:
        added = add_contents(game, sections, progress)
        if not any(added.values()):
            raise Refusal(f"{path} has nothing to add; an import takes {listed(wanted)}.")
        # Preparation is the GM's own business.
        for event in game.events:
            event.public = ""
        amounts = [count(amount, _singular(section), section) for section, amount in added.items() if amount]
        game.say(f"Imported {listed(amounts)} from {file}.")
        if left_out:
            game.say(f"Left out {listed(left_out)}, which only new --from reads.", kind="reminder")

    table.back_up("import")
    return table.perform(f"import {file}", add)


def _singular(section: str) -> str:
    return section[:-3] + "y" if section.endswith("ies") else section.removesuffix("s")
