"""The tables in force for a campaign."""

from pathlib import Path
from typing import Any, TypeVar

from gm_console.core.system import AnySystem
from gm_console.core.tables import TableSpec
from gm_console.storage.shipped import shipped_table

T = TypeVar("T")


class CampaignTables:
    def __init__(self, system: AnySystem, folder: Path) -> None:
        self._system = system
        self._house: dict[str, Any] = {}

    def get(self, spec: TableSpec[T]) -> T:
        table: T = self._house[spec.name] if spec.name in self._house else shipped_table(self._system, spec)
        return table

    def replaced(self, spec: TableSpec[Any]) -> bool:
        return spec.name in self._house
