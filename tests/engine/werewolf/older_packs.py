"""Packs that use, for their own ends, ids that Wolfmoot took later. It also runs under earlier releases."""

import json
from hashlib import sha256
from random import Random

import msgspec

from engine.chance import Chance
from engine.games import rules_for

IDS = (
    "detective", "harlot", "raven", "judge", "scapegoat", "bear-tamer", "swordsman", "thief", "doppelganger",
    "hound", "great-wolf", "hag", "white-wolf", "piper", "angel", "charmed", "sheriff", "elect", "badge",
    "tiebreak", "campaign", "standoff",
)  # fmt: skip
_PART = """
class {name}({base}):
    id = "{id}"
    name = "Old {id}"
    title = "Whom?"
    {more}
    def act(self, game, me, target):
        game.remember(target, "charmed")
        game.tell(me, "{{who}} it is.", [target])
        if target % 4 == 0:
            game.kill(target)
"""
_OWNER = """
class Owner{n}(Role):
    name = "Owner {n}"
    effect = "Old."
    {more}
"""
_CALL = 'call = "Wake."'
# By what has the id: its base class, its attributes, and those of the role that brings it.
KINDS = {
    "role": ("Role", f'effect = "Old."; {_CALL}', ""),
    "call": ("Call", _CALL, "calls = (Part{n}(),)"),
    "night power": ("Power", "", _CALL + "; powers = (Part{n}(),)"),
    "day power": ("Power", "when = DAY; uses = 1", "powers = (Part{n}(),)"),
    "last act": ("Power", "when = DEATH", "powers = (Part{n}(),)"),
}


def pack_of(kind):
    base, more, owner = KINDS[kind]
    text = "from engine.packs import *\n"
    for n, id in enumerate(IDS):
        text += _PART.format(name=f"Part{n}", base=base, id=id, more=more)
        text += _OWNER.format(n=n, more=owner.format(n=n)) if owner else ""
    return text


def options_for(kind, seed):
    """Three seeds in a row have all the ids between them."""
    roles = IDS if kind == "role" else [f"owner-{n}" for n in range(len(IDS))]
    own = ["piper"] if kind == "example" else roles[seed % 3 :: 3]
    deck = ["werewolf", "werewolf", "seer", "hunter", "cupid", *own]
    return {
        "deck": deck,
        "night": ("called", "together")[seed % 2],
        "vote": ("nominate", "point")[seed // 2 % 2],
    }


def step(game, random, player):
    if game.turn is None:
        player.proceed()
    elif game.questions and random.random() < 0.93:
        question = random.choice(game.questions)
        seat = random.choice(question.seats)
        options = question.options_for(seat)
        player.answer(question.number, seat, "yes" if "no" in options else random.choice(options))
    else:
        player.close()


def played(kind, packs, seed):
    rules, chance, random = rules_for("werewolf", options_for(kind, seed), packs), Chance(seed), Random(seed)
    game = rules.start(rules.deal(14, chance), chance)
    while not game.over:
        step(game, random, game)
    return game.events


def digest(kind, packs):
    """Of six games. It leaves out empty fields and the lists of a ballot, which events have gained since."""
    events = msgspec.to_builtins([event for seed in range(6) for event in played(kind, packs, seed)])
    kept = [{k: v for k, v in it.items() if v and k not in ("noes", "silent")} for it in events]
    return sha256(json.dumps(kept, sort_keys=True).encode()).hexdigest()[:16]
