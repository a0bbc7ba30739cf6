"""The shared commands, used in the middle of a duel."""

import pytest

from tests.war_mages.support import acting, hp


@pytest.mark.parametrize("line", ["end", "bench Bob", "remove Bob", "bench party", "draw"])
def test_an_undecided_duel_is_called_off(duel, line):
    play = duel("", "spells=Lightning Strike")
    play("effect Ann Decay", "pass", "cast Lightning Strike @4 6", line)
    assert play.shown["encounter"] is None
    assert (play["Ann"]["hp"], play["Ann"]["effects"], play["Ann"]["wins"]) == (50, [], 0)


@pytest.mark.parametrize("line", ["bench Bob", "remove Bob", "set Bob alive=no"])
def test_the_winner_still_advances_when_the_loser_goes(duel, line):
    play = duel()
    play("damage Bob 99", line, "next @6 1 2")
    assert (play.shown["encounter"], play["Ann"]["level"], play["Ann"]["wins"]) == (None, 2, 1)


def test_removing_both_ends_the_duel(duel):
    play = duel()
    play("concede", "remove party")
    assert (play.shown["encounter"], play.shown["characters"]) == (None, {})


def test_end_keeps_the_win_and_waives_the_rolls(duel):
    play = duel()
    assert "waives Bob's roll to survive and Ann's roll to advance" in play("concede Bob", "end")
    assert (hp(play), play["Ann"]["wins"]) == ((50, 50), 1)


def test_healing_a_fallen_mage_resumes_the_duel(duel):
    play = duel("", "hp=3")
    play("cast Firebolt @4 1", "heal Bob 2")
    assert acting(play) == ["Bob"]


@pytest.mark.parametrize("timer", ["2 turns", "2 rounds"])
def test_the_gm_can_stun(duel, timer):
    play = duel()
    play(f"effect Ann stunned {timer}", "pass")
    assert acting(play) == ["Bob"]
    play("pass")
    assert acting(play) == ["Ann"]


def test_an_effect_in_rounds_runs_out_as_its_turn_comes_round(duel):
    play = duel()
    play("effect Bob Singed 1 round", "pass")
    assert play["Bob"]["effects"] == ["Singed"]
    play("pass")
    assert play["Bob"]["effects"] == []


def test_wounds_between_duels(duel):
    play = duel()
    play("draw", "damage Ann 5", "damage Bob 50", "day")
    assert hp(play) == (50, 0)
    assert "survive Bob" in play.refused("duel Ann vs Bob")
    play("next @1", "force heal Bob 4")
    assert (play["Bob"]["alive"], play.sheet("Bob").epitaph) == (True, "")
