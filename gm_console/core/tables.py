"""Rules ask for their YAML tables by name and type. Storage finds the file, or the house's own version."""

from typing import Any, Generic, Protocol, TypeVar

from gm_console.core.state import Record

T = TypeVar("T")


class TableSpec(Generic[T]):
    """The table in the system's `data/NAME.yaml`, which the key NAME in a campaign's house rules replaces."""

    def __init__(self, name: str, shape: type[T]) -> None:
        self.name, self.shape = name, shape


class Tables(Protocol):
    def get(self, spec: TableSpec[T]) -> T: ...

    def replaced(self, spec: TableSpec[Any]) -> bool:
        """Whether the campaign's house rules replace this table."""


class Ruling(Record):
    name: str
    text: str


RULINGS = TableSpec("rulings", list[Ruling])
