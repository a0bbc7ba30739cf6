"""What a campaign holds in every system. Each system subclasses `Character`, `Encounter` and `Campaign`.

Defaults are left out of saved files, so changing one changes the format.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from gm_console.core import limits
from gm_console.core.random_tables import check_rows

DAWN = 8 * 3600

Side = Literal["party", "foes"]
Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
# A character's id. Campaign files show the character's name in its place.
Ref = Annotated[int, Meta(extra={"ref": True})]


def about(
    label: str,
    description: str = "",
    *,
    group: str = "",
    among: str = "",
    aliases: Iterable[str] = (),
    secret: bool = False,
) -> Meta:
    """Make a sheet's attribute a field, for `set`, the form and campaign files.

    `among` names a list from `System.vocabulary` that the value must come from. Players never see a `secret` one.
    """
    extra = {"group": group, "among": among, "aliases": tuple(aliases), "secret": secret}
    return Meta(title=label, description=description or None, extra=extra)


class Record(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of everything that is saved or read from YAML."""

    def check(self) -> None:
        """Raise a `Refusal` for whatever the types cannot rule out. Called on each record that a person wrote."""


class Effect(Record, kw_only=True):
    """A condition, with the time that it has left in at most one unit."""

    name: str
    rounds: Count | None = None
    seconds: Count | None = None
    days: Count | None = None
    turn_of: list[Ref] | None = None  # who was acting when a timer in rounds was set, if anyone was
    power: int = 0  # a number that the system attaches, such as a ward's rating
    secret: bool = False


class Character(Record, kw_only=True):
    id: int
    name: Annotated[str, about("Name", group="Identity")]
    side: Annotated[Side, about("Side", group="Identity")] = "party"
    hp: Annotated[Count, about("Hit points", "Current", group="Health", aliases=["hit_points"])] = 1
    max_hp: Annotated[int, Meta(ge=1, le=limits.NUMBER), about("Maximum", group="Health", aliases=["max"])] = 1
    alive: Annotated[bool, about("Alive", group="Health")] = True
    gold: Annotated[Count, about("Gold", group="Belongings", aliases=["gp"])] = 0
    items: Annotated[list[str], about("Items", group="Belongings", aliases=["equipment", "gear"])] = []
    benched: Annotated[bool, about("Benched", "Absent for now", group="GM")] = False
    hidden: Annotated[bool, about("Hidden", "Kept from the players' view", group="GM", secret=True)] = False
    notes: Annotated[str, about("Notes", "For the GM alone", group="GM", aliases=["note"], secret=True)] = ""
    effects: list[Effect] = []
    kind: str = ""  # the bestiary entry, for those that `add` made
    met: bool = False  # has joined an encounter in the players' sight

    @property
    def active(self) -> bool:
        return self.alive and not self.benched

    @property
    def seen(self) -> bool:
        """Whether players may know of this character at all."""
        return not self.hidden and (self.side == "party" or self.met)

    def effect(self, name: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.name.casefold() == name.casefold()), None)


class Encounter(Record, kw_only=True):
    round: int = 1


class Prepared(Record, kw_only=True):
    """An encounter written in advance, for `start`."""

    name: str
    foes: list[str] = []  # each as it would follow `add`: "2d4 goblin as Guard"
    join: list[str] = []  # benched characters who take part
    notes: str = ""


class RandomTable(Record, kw_only=True):
    """A table for `roll NAME`. A row's key is a total or a range: `3`, `4-6`."""

    name: str
    dice: str
    rows: dict[str, str]

    def check(self) -> None:
        check_rows(self.dice, self.rows)


S = TypeVar("S", bound=Character)
E = TypeVar("E", bound=Encounter)


class Campaign(Record, Generic[S, E], kw_only=True):
    title: str = ""
    day: Annotated[int, Meta(ge=1)] = 1
    clock: Annotated[int, Meta(ge=0)] = DAWN  # seconds since the midnight that began `day`
    rules: dict[str, str] = {}
    characters: dict[int, S] = {}
    encounter: E | None = None
    encounters: list[Prepared] = []
    tables: list[RandomTable] = []
    notes: list[str] = []
    next_id: int = 1
    numbers: dict[str, int] = {}  # the highest number that `add` gave each name since the last `end`

    def side(self, side: Side) -> list[S]:
        """Those of a side who are alive and present."""
        return [who for who in self.characters.values() if who.side == side and who.alive and not who.benched]

    def by_name(self) -> dict[str, S]:
        return {who.name: who for who in self.characters.values()}


AnyCampaign = Campaign[Any, Any]
