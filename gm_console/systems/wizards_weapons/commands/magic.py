"""Casting spells and prayers."""

from collections.abc import Callable, Iterable, Sequence

from gm_console.core.grammar import Arg, Commands, Scope
from gm_console.core.names import Unknown, fold
from gm_console.core.settings import Setting, values_of
from gm_console.core.targets import Actor
from gm_console.core.words import unquote
from gm_console.systems.wizards_weapons import casting, grimoire
from gm_console.systems.wizards_weapons.commands.arguments import Likeliest, opponent_of, options_of
from gm_console.systems.wizards_weapons.grimoire import RESERVES, Entry
from gm_console.systems.wizards_weapons.state import Sheet, WizardsGame
from gm_console.systems.wizards_weapons.views.reference import gist

command = Commands()


class _Effect(Arg):
    """A beginning is looked for among the caster's own effects first. A whole name never stands for another."""

    def _own(self, scope: Scope) -> dict[str, Entry]:
        own = grimoire.repertoire(scope.game, scope.values["who"])
        return {entry.spell.name: entry for entry in sorted(own, key=lambda entry: entry.spell.story)}

    def read(self, text: str, scope: Scope) -> Entry:
        name, book = unquote(text), grimoire.book(scope.game)
        try:
            entry: Entry = scope.find(name, book if fold(name) in map(fold, book) else self._own(scope), "effect")
        except Unknown:
            entry = scope.find(name, book, "effect")
        return entry

    def offered(self, scope: Scope) -> Iterable[str]:
        return self._own(scope)

    def detail(self, name: str, scope: Scope) -> str:
        entry = grimoire.book(scope.game)[name]
        return f"{entry.level} {RESERVES[entry.reserve]}: {gist(entry, scope.values['who'])}"


def _likely_target(scope: Scope) -> Callable[[Sheet], bool]:
    who, spell = scope.values["who"], scope.values["effect"].spell
    if spell.revives:
        return lambda other: not (other.alive or other.benched)
    if spell.undead:
        return lambda other: other.active and other.undead
    if spell.hostile or spell.damage:
        return opponent_of(who)
    return lambda other: other.active and (spell.story or other.side == who.side)


@command(
    "cast [WHO] EFFECT [on TARGETS] [OPTIONS]",
    "Casts a spell or a prayer. mp= spends more, resist=yes|no overrides, and undead=flee|damage picks.",
    "cast Sel Fire Dart on Troll 1 mp=5",
    aliases=["c"],
    who=Actor(lambda who: who.active and bool(who.spells or who.religion)),
    effect=_Effect(),
    targets=Likeliest(_likely_target),
    options=options_of(casting.Options),
)
def cast(
    game: WizardsGame, who: Sheet, effect: Entry, targets: Sequence[Sheet] = (), options: Sequence[Setting] = ()
) -> None:
    casting.cast(game, who, effect, targets, casting.Options(**values_of(game, list(options))))
