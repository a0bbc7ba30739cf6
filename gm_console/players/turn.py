"""Whose turn it is, as far as players can tell.

While only the unseen have the turn, the marker stays where players last saw it, as if the GM had not moved on yet.
If the round opened on the unseen, it is already where it will go next. Either way, players see the same run of
markers as they would if the unseen were not there.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import chain, islice

from gm_console.core.changes import Ledger, document
from gm_console.core.errors import Refusal
from gm_console.core.game import Game
from gm_console.core.rolls import Question
from gm_console.core.state import AnyCampaign, Character
from gm_console.table import Table

_MOST_ENTRIES_BACK = 400


def apparent_turn(table: Table, visible: Sequence[Character]) -> list[Character]:
    """Those of `visible`, the combatants that players see, whom the marker shows."""
    if not visible or not table.system.acting(table.state):
        return []
    for state in chain([table.state], _earlier_this_round(table), _later(table)):
        acting = {who.id for who in table.system.acting(state)}
        if holders := [who for who in visible if who.id in acting]:
            return holders if state is table.state else [who for who in holders if who.alive] or holders
    return [who for who in visible if who.alive][:1]


def _earlier_this_round(table: Table) -> Iterator[AnyCampaign]:
    campaign = document(table.state)
    past: Ledger[AnyCampaign] = Ledger(type(table.state), table.system.sheet_type, campaign, campaign["characters"])
    for logged in islice(table.log(), _MOST_ENTRIES_BACK):
        if logged.standing:
            past.apply([change.inverse() for change in reversed(logged.entry.changes)])
            if not _same_round(past.state, table.state):
                return
            yield past.state


def _later(table: Table) -> Iterator[AnyCampaign]:
    """What each `next` would lead to, as far as it goes without dice."""
    game = Game(table.system, deepcopy(table.state), table.tables)
    with suppress(Refusal, Question):
        for _ in table.state.characters:
            table.system.next_step(game)
            if not _same_round(game.state, table.state):
                return
            yield game.state


def _same_round(one: AnyCampaign, other: AnyCampaign) -> bool:
    return bool(one.encounter and other.encounter and one.encounter.round == other.encounter.round)
