"""The tables in force for a campaign."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from gm_console.core.game import Game
from gm_console.core.system import AnySystem
from gm_console.core.tables import TableSpec
from gm_console.storage.format import HOUSE_RULES_FILE
from gm_console.storage.shipped import shipped_table

if TYPE_CHECKING:
    from gm_console.files.nodes import Node

T = TypeVar("T")


class CampaignTables:
    """The system's tables, as the house-rules file in the campaign's folder amends them."""

    def __init__(self, system: AnySystem, folder: Path) -> None:
        self._system = system
        self._house: dict[str, Any] = {}
        if (folder / HOUSE_RULES_FILE).exists():
            # Imported here, so that a campaign without house rules never pays for the reader.
            from gm_console.files.parsing import parse_file

            self.amend(parse_file(folder / HOUSE_RULES_FILE))

    def amend(self, rules: "Node") -> None:
        from gm_console.files.amending import amended_tables

        # Tables name each other's entries, so they are read once to learn the names and again to look them up.
        self._house = amended_tables(self._system, rules)
        self._house = amended_tables(self._system, rules, Game(self._system, self._system.campaign_type(), self))

    def get(self, spec: TableSpec[T]) -> T:
        table: T = self._house[spec.name] if spec.name in self._house else shipped_table(self._system, spec)
        return table

    def replaced(self, spec: TableSpec[Any]) -> bool:
        return spec.name in self._house
