"""Casting: what is allowed, what it costs, its dice, and who resists."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from gm_console.core.errors import FieldRefusal, Incomplete, Refusal
from gm_console.core.roster import require_active, require_present
from gm_console.core.state import Record, about
from gm_console.core.text import listed, percent
from gm_console.core.timers import Duration
from gm_console.core.words import quote
from gm_console.systems.wizards_weapons import armour, chances, experience, grimoire, traits, wounds
from gm_console.systems.wizards_weapons.grimoire import RESERVES, Entry
from gm_console.systems.wizards_weapons.pools import Damage, Pool, roll_damage, roll_pool
from gm_console.systems.wizards_weapons.spell_effects import Casting, barrier, take_effect, without_targets
from gm_console.systems.wizards_weapons.state import Sheet, WizardsGame
from gm_console.systems.wizards_weapons.tables import Spell

_MOST_NAMED = 4


class Options(Record, kw_only=True):
    mp: Annotated[
        Annotated[int, Meta(ge=1, le=999)] | None,
        about("Points", "Points to spend: more make a Touch or a Dart stronger", aliases=["points", "faith"]),
    ] = None
    resist: Annotated[bool | None, about("Resist", "Whether the targets resist")] = None
    undead: Annotated[Literal["flee", "damage"] | None, about("Undead", "Whether they flee or take damage")] = None


def _require_granted(game: WizardsGame, who: Sheet, entry: Entry) -> None:
    family, name = entry.family, entry.spell.name
    held, skill = grimoire.level_held(who, family), family.name if family.kind == "magic" else "Religion"
    if held < entry.level:
        game.forbid(f"{name} takes {skill} {entry.level}, and {who.name} has {held or 'none'}; raise it, or use force.")
    elif grimoire.must_be_bought(game, who, family):
        game.forbid(f"{who.name} has not learnt {family.name}; try: raise {quote(who.name)} {quote(family.name)}")
    elif (cap := grimoire.deity_cap(game, who, family)) < entry.level:
        grants = f"{family.name} only to level {cap}" if cap else f"no {family.name}"
        game.forbid(f"{who.deity} grants {grants}, so not {name}; try another prayer, or use force.")


def _cost(game: WizardsGame, who: Sheet, entry: Entry, asked: int | None) -> int:
    spell, unit, cost = entry.spell, RESERVES[entry.reserve], asked or entry.level
    if cost < entry.level or (cost > entry.level and not spell.grows):
        price = f"{'at least' if spell.grows else 'exactly'} {entry.level} {unit}"
        raise FieldRefusal("mp", f"{spell.name} costs {price}; leave mp= off{', or spend more' * spell.grows}.")
    if cost > (left := grimoire.points(who, entry.reserve)):
        game.forbid(f"{spell.name} takes {cost} {unit}, and {who.name} has {left}; spend less, or sleep with day.")
    return cost


def _require_fit(game: WizardsGame, spell: Spell, target: Sheet) -> None:
    require_present(game, target)
    if spell.revives and target.alive:
        raise Refusal(f"{spell.name} is for the fallen, and {target.name} is alive; name someone at 0 Body.")
    if spell.revives == "just fallen" and target.aid_until is None:
        game.forbid(f"It is too late for {spell.name} on {target.name}; only Resurrect can help now.")
    if not (target.alive or spell.revives or spell.story or spell.mends):
        game.forbid(f"{target.name} has fallen, so {spell.name} does nothing; only First Aid or Resurrect can help.")
    if spell.undead and not target.undead:
        game.forbid(f"{spell.name} works only on the undead; if it is one, try: set {quote(target.name)} undead=yes")
    if 0 < spell.body_under <= target.max_hp:
        game.forbid(
            f"{spell.name} needs a full Body under {spell.body_under}, and {target.name} has {target.max_hp}; "
            "pick a weaker target."
        )


def _aimed(game: WizardsGame, who: Sheet, spell: Spell, named: Sequence[Sheet]) -> Sequence[Sheet]:
    if not named and (spell.undead or spell.revives in ("just fallen", "any")):
        raise Incomplete(f"{spell.name} needs a target; add on and a name.")
    if spell.summons and named:
        raise Refusal(f"{spell.name} takes no target; cast it, then send the creature in with fight.")
    if spell.aim == "self" and any(target is not who for target in named):
        game.forbid(f"{spell.name} works only on its caster; leave the target off.")
    if spell.aim == "one" and len(named) > 1:
        game.forbid(f"{spell.name} takes one target, not {len(named)}; cast it on each in turn.")
    targets = named or ([] if spell.hostile or spell.damage or spell.revives or spell.summons else [who])
    for target in targets:
        _require_fit(game, spell, target)
    return targets


def _routed_by_damage(game: WizardsGame, spell: Spell, chosen: str | None) -> bool:
    if not spell.routs:
        if chosen:
            raise FieldRefusal("undead", f"{spell.name} gives the undead no such choice; leave undead= off.")
        return False
    question = f"{spell.name}: do they flee, or take {spell.routs} damage?"
    return (chosen or game.choose(question, ["flee", "damage"])) != "flee"


def _stakes(
    game: WizardsGame, casting: Casting, dice: int, targets: Sequence[Sheet], resisters: Sequence[Sheet]
) -> str:
    spell = casting.spell
    does = f"{dice}d damage" if dice else f"heals {spell.heal}" if spell.heal else spell.duration
    does = f"{spell.routs} damage" if casting.harms and spell.routs else does
    if dice and len(targets) == 1 and not barrier(game, casting, targets[0]):
        stopped = armour.rating(game, targets[0]) if game.rule("armour_stops_spells") == "yes" else 0
        felling = wounds.chance_to_fell(game, dice, targets[0], stopped)
        does += felling + " unresisted" * bool(felling and resisters)
    odds = [
        f"{target.name} {barrier(game, casting, target) or _resisting(game, casting, target)}"
        for target in resisters[:_MOST_NAMED]
    ] + ["…"] * (len(resisters) > _MOST_NAMED)
    resisted = f" To {'halve' if casting.harms else 'negate'} it, against {casting.pool}d: {', '.join(odds)}."
    return f"{spell.name}{f': {does}' * bool(does)}.{resisted * bool(resisters)}"


def _resisting(game: WizardsGame, casting: Casting, target: Sheet) -> str:
    dice = traits.resistance(game, target)
    return f"{dice}d {percent(chances.outscores(dice, casting.pool))}"


def _roll_effect(game: WizardsGame, casting: Casting, dice: int, stakes: str) -> None:
    spell, who = casting.spell, casting.caster
    if dice:
        casting.amount = roll_damage(game, Damage(game, dice, who, stakes))
    elif spell.heal:
        casting.amount = max(0, game.roll(spell.heal, "healing", who, stakes=stakes).total)
    else:
        casting.amount = spell.routs
    if lasts := spell.lasts():
        casting.duration = Duration(max(1, game.roll(lasts[0], lasts[1], who, stakes=stakes).total), lasts[1])


def _roll_resistance(game: WizardsGame, casting: Casting, resisters: Sequence[Sheet], stakes: str) -> dict[int, int]:
    """The successes of the caster, kept on the casting, and of each who resists."""

    def successes(who: Sheet, dice: int, doing: str) -> int:
        return roll_pool(game, Pool(f"{who.name} {doing}", dice, who, stakes)).successes

    if resisters:
        casting.successes = successes(casting.caster, casting.pool, "casting")
    return {target.id: successes(target, traits.resistance(game, target), "resisting") for target in resisters}


def _pay(game: WizardsGame, who: Sheet, entry: Entry, cost: int, named: Sequence[Sheet]) -> None:
    before = grimoire.points(who, entry.reserve)
    setattr(who, entry.reserve, max(0, before - cost))
    deed = f"{who.name} casts {entry.spell.name}" + f" on {listed((one.name for one in named), most=6)}" * bool(named)
    text = f"{deed}: {RESERVES[entry.reserve]} {before} → {grimoire.points(who, entry.reserve)}."
    game.say(text, who, *named, public=who.side == "party" or f"{deed}.")


def cast(game: WizardsGame, who: Sheet, entry: Entry, named: Sequence[Sheet], options: Options) -> None:
    spell = entry.spell
    require_active(game, who)
    _require_granted(game, who, entry)
    cost, targets = _cost(game, who, entry, options.mp), _aimed(game, who, spell, named)
    held = grimoire.level_held(who, entry.family)
    harms = _routed_by_damage(game, spell, options.undead) or spell.damage > 0
    casting = Casting(who, spell, spell.power or held, traits.dice_for(who.brains) + held, harms)
    resisters = [
        target
        for target in named
        if target.alive and (harms or target.side != who.side if options.resist is None else options.resist)
    ]
    dice = spell.damage and spell.damage + cost - entry.level
    stakes = _stakes(game, casting, dice, targets, resisters)
    _pay(game, who, entry, cost, named)
    deed = game.events[-1]
    _roll_effect(game, casting, dice, stakes)
    resistance = _roll_resistance(game, casting, resisters, stakes)
    landed = [take_effect(game, casting, target, resistance.get(target.id)) for target in targets]
    if not targets:
        without_targets(game, casting)
    if any(landed) or not targets:
        experience.tally(game, [(who, entry.level)], f"cast {spell.name}", deed)
