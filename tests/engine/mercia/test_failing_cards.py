"""A card whose code raises costs its own action, and nothing else."""

import asyncio
from random import Random

import pytest

from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.events import NOBODY
from engine.game import Turn
from engine.mercia.catalogue import SHIPPED, Catalogue
from engine.mercia.events import CardFailed
from engine.packs import shipped
from engine.story.parser import parse
from engine.story_runner import play
from tests.engine.mercia.table import Table

DEAL = "priest:werewolf jester:cultist artist:cultist beggar:martyr knight:arsonist"


def boom(*_):
    raise ZeroDivisionError("boom")


async def async_boom(*_):
    boom()


async def sleep(*_):
    await asyncio.sleep(0)


def broken(card, **hooks):
    return Catalogue([*SHIPPED, type("Broken", (shipped(card),), hooks)()])


def table_with(cards):
    table = Table(DEAL, {"phantoms": True}, cards=cards)
    table.may_fail = True
    return table


def failures(table):
    return [event for event in table.events if isinstance(event, CardFailed) and event.to is None]


@pytest.mark.parametrize("act", [async_boom, sleep])
def test_by_day_the_table_is_told_at_once(act):
    table = table_with(broken("priest", act=act))
    table.go_to(Turn("day", 1))
    table.say(1, "priest", 2)
    assert failures(table) == [CardFailed(None, "priest", 1)]
    table.go_to(Turn("day", 5))


def test_by_night_it_waits_for_dawn_and_names_nobody():
    table = table_with(broken("werewolf", act=async_boom))
    table.go_to(Turn("count", count=8))
    table.say(1, "werewolf", 2)
    table.go_to(Turn("count", count=12))
    assert not failures(table)
    table.go_to_phase("day 2")
    assert failures(table) == [CardFailed(None)]
    (details,) = (event for event in table.events if isinstance(event, CardFailed) and event.to == NOBODY)
    assert (details.card, details.seat) == ("werewolf", 1) and "ZeroDivisionError: boom" in details.details


def test_a_goal_that_fails_by_day_names_nobody_and_is_told_once():
    table = table_with(broken("arsonist", wins=boom))
    table.go_to(Turn("day", 1))
    table.say(1, "douse")
    assert failures(table) == [CardFailed(None)]


@pytest.mark.parametrize(
    ("card", "hook"),
    [
        *[
            ("werewolf", hook)
            for hook in ("actions_for", "offered", "targets", "choices", "pay", "wins_at_end")
        ],
        *[("beggar", hook) for hook in ("choices", "untouchable", "respond")],
        ("martyr", "choices"),
        ("werewolf", "brings"),
        ("cultist", "rides"),
    ],
)
def test_any_hook_may_fail_and_the_game_ends(card, hook):
    tables = (table_with(broken(card, **{hook: boom})).finish(Random(seed)) for seed in range(30))
    assert any(map(failures, tables))


def test_a_story_treats_it_as_an_error():
    story = parse(f"game mercia\ndeal {DEAL}\nnight 1: 1 werewolf 2")
    with pytest.raises(BadInput, match="the card werewolf failed"):
        play(story, Catalogues(changed=(broken("werewolf", act=async_boom),)))
