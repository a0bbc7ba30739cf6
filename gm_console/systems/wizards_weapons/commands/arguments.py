"""Arguments that several commands share."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct

from gm_console.core.arguments import Named
from gm_console.core.fields import fields_of
from gm_console.core.grammar import Choice, Scope
from gm_console.core.settings import Settings
from gm_console.core.targets import Actor, Targets, Who
from gm_console.systems.wizards_weapons import weapons
from gm_console.systems.wizards_weapons.state import Sheet
from gm_console.systems.wizards_weapons.tables import Item
from gm_console.systems.wizards_weapons.views.reference import item_facts

ADVENTURER = Who(lambda who: who.active and who.earns)
ADVENTURERS = Targets(lambda who: who.active and who.earns)


class Actors(Targets):
    """Those who act. Left out, it is whoever is selected."""

    def __init__(self) -> None:
        super().__init__(lambda who: who.active)

    def absent(self, scope: Scope) -> list[Sheet]:
        return [Actor().absent(scope)]


class Likeliest(Targets):
    """Anyone is understood, and those who pass the test that `likely` makes are offered, while any match."""

    def __init__(self, likely: Callable[[Scope], Callable[[Sheet], bool]]) -> None:
        super().__init__()
        self.likely = likely

    def choices(self, partial: str, scope: Scope, most: int) -> list[Choice]:
        # Only characters have a detail: this leaves out the whole sides, which are offered after them.
        choices = Targets(self.likely(scope)).choices(partial, scope, most + 2)
        return [choice for choice in choices if choice.detail][:most] or super().choices(partial, scope, most)


def opponent_of(who: Sheet) -> Callable[[Sheet], bool]:
    return lambda other: other.active and other.side != who.side


class Opponent(Who):
    """One character; the other side is offered."""

    def choices(self, partial: str, scope: Scope, most: int) -> list[Choice]:
        actors = scope.values["who"]
        opponents = Who(opponent_of(actors[0] if isinstance(actors, list) else actors))
        return opponents.choices(partial, scope, most) or super().choices(partial, scope, most)


class Options(Settings):
    """`key=value` for the fields of a record, which are read off it only when first needed."""

    def __init__(self, record: type[Struct]) -> None:
        fields = cache(lambda: fields_of(record))
        super().__init__(lambda _: fields())


def equipment(offer: Callable[[Scope], list[Item]]) -> Named:
    return Named(
        "item on the equipment table",
        lambda scope: weapons.catalogue(scope.game),
        offer=lambda scope: dict.fromkeys(item.name for item in offer(scope)),
        describe=lambda name, scope: item_facts(weapons.catalogue(scope.game)[name]),
    )
