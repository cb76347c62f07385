"""The boxed game's commands are stored as text, which must never change."""

import pytest
from msgspec import json

from engine.errors import Refused
from engine.events import EVERYONE
from engine.mercia.box import commands as c
from engine.mercia.box.events import BoxRuled

STORED = {
    "done": c.Done(),
    "douse": c.Douse(),
    "end": c.EndGame(),
    "fire +": c.MoveTrack("fire", c.Change.ADD),
    "ritual -": c.MoveTrack("ritual", c.Change.TAKE),
    "fugitive 0": c.MoveTrack("fugitive", c.Change.CLEAR),
    "dead 3": c.MarkDead(3),
    "alive 16": c.MarkAlive(16),
    "curfew 12": c.SetCurfew(12),
    "winner 1": c.NameWinner(1),
    "uphold 2": c.Uphold(2),
    "overrule 3": c.Overrule(3),
    "uphold 2 cultist": c.Uphold(2, "cultist"),
    "overrule 3 grave-robber": c.Overrule(3, "grave-robber"),
}


@pytest.mark.parametrize(("text", "command"), STORED.items())
def test_a_command_is_stored_as_in_format_1(text, command):
    assert c.encode(command) == text
    assert c.decode(text) == command


@pytest.mark.parametrize("text", ["", "dead", "dead x", "done 1", "fire 2", "flood +", "dead 1 sinner", 3])
def test_other_text_is_refused(text):
    with pytest.raises(Refused, match="not a command"):
        c.decode(text)


def test_a_ruling_that_was_stored_with_no_secret_reads_as_one_with_none():
    assert json.decode('{"to": null, "seat": 3, "stands": false}', type=BoxRuled) == BoxRuled(
        EVERYONE, 3, False
    )
