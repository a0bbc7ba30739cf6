"""The tables in force for a campaign."""

from pathlib import Path
from typing import Any, TypeVar

from gm_console.core.system import AnySystem
from gm_console.core.tables import TableSpec
from gm_console.storage.shipped import shipped_table

T = TypeVar("T")

HOUSE_RULES = "house-rules.yaml"


class CampaignTables:
    """The system's tables, as the house-rules file in the campaign's folder amends them."""

    def __init__(self, system: AnySystem, folder: Path) -> None:
        self._system = system
        self._house: dict[str, Any] = {}
        if (folder / HOUSE_RULES).exists():
            # Imported here, so that a campaign without house rules never pays for the reader.
            from gm_console.files.amending import amended_tables
            from gm_console.files.parsing import parse_file

            self._house = amended_tables(system, parse_file(folder / HOUSE_RULES))

    def get(self, spec: TableSpec[T]) -> T:
        table: T = self._house[spec.name] if spec.name in self._house else shipped_table(self._system, spec)
        return table

    def replaced(self, spec: TableSpec[Any]) -> bool:
        return spec.name in self._house
