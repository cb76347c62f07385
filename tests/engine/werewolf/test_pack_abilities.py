"""Packs that do what our own roles do, written as docs/packs.md says."""

from pathlib import Path
from random import Random

import pytest

from controller.config.packs import load_packs
from controller.match.match import Match, Setup
from controller.storage import Store
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import rules_for
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf import checks
from engine.werewolf.events import Drawn, RoleFailed
from tests.controller.storage.playing import resume, standing_of
from tests.engine.werewolf.decks import move
from tests.engine.werewolf.test_properties import milestones
from wolfmoot.recap.retell import write_story

HEAD = "from engine.packs import *\n"
WARDEN = """
class Warden(Role):
    name = "Warden"
    effect = "Each night, protect up to three other players."
    call = "Warden, open your eyes."
    title = "Protect whom?"
    hour = Hour.GUARD
    picks = 3
    fewest_picks = 1
    def act(self, game, me, *targets):
        for target in targets:
            game.protect(target)
"""
ACTOR = """
class Actor(Role):
    name = "Actor"
    effect = "Once, at night, become a Witch, a Gunner or a Wolf Cub."
    call = "Actor, open your eyes."
    title = "Play which part?"
    cards_offered = 3
    needs_screens = True
    optional = True
    def cards_to_pick(self, game, me):
        return ("witch", "gunner", "wolf-cub")
    def act(self, game, me, card):
        game.take_card(me, card)
"""
GAMBLER = """
class Gambler(Role):
    name = "Gambler"
    effect = "Each night, toss a coin for a player's life."
    call = "Gambler, open your eyes."
    title = "Toss for whom?"
    def act(self, game, me, target):
        if game.draw("Coin toss", ("Heads", "Tails")) == "Heads":
            game.attack(game.draw("loser", (me, target)))
"""
ROBBER = """
class Robber(Role):
    name = "Robber"
    effect = "Once, at night, take the card of the player who died first."
    call = "Robber, open your eyes."
    title = "Rob the grave?"
    picks = 0
    uses = 1
    optional = True
    takes_any_card = True
    needs_screens = True
    def offered(self, game, me):
        return len(game.living) < len(game.seats)
    def act(self, game, me):
        game.take_card(me, game.role(next(it for it in game.seats if not game.alive(it))).id)
"""
DRUNK = """
class Drunk(Role):
    name = "Drunk"
    effect = "On the first night, you must take one of three spare cards."
    call = "Drunk, open your eyes."
    title = "Take which card?"
    hour = Hour.SWAP
    first_night_only = True
    spare_cards = 3
    cards_offered = 3
    needs_screens = True
    def cards_to_pick(self, game, me):
        return game.spare
    def is_compulsory(self, game, me):
        return True
    def act(self, game, me, card):
        game.take_spare(me, card)
"""
CULT = """
class Cult(Side):
    name = "Cult"
    goal = "You win when the cult is half of the living."
    def wins(self, game):
        return 2 * len(game.living_among(game.members(self))) >= len(game.living)
class Follower(Role):
    name = "Follower"
    side = Cult()
    effect = "You have no power."
class Prophet(Role):
    name = "Prophet"
    side = Cult()
    effect = "Each night, make a Follower."
    call = "Prophet, open your eyes."
    title = "Convert whom?"
    keeps_wolves_from_winning = True
    def act(self, game, me, target):
        game.change_role(target, "follower")
"""
REEVE = """
class Reeve(Office):
    name = "Reeve"
    effect = "The Reeve has two more votes, and is elected again on dying."
    extra_votes = 2
    is_handed_on = False
    def election_is_due(self, game):
        return True
"""
JINX = """
class Jinx(Role):
    name = "Jinx"
    effect = "Each night, make another player a Villager from the morning."
    call = "Jinx, open your eyes."
    title = "Jinx whom?"
    hour = Hour.BIND
    def act(self, game, me, target):
        game.change_role(target, "villager")
"""
GUARD = """
class Guard(Role):
    name = "Guard"
    effect = "The wolves cannot win while you live."
    side = WOLVES
    keeps_wolves_from_winning = True
"""
MIMIC = (Path(__file__).parents[3] / "examples" / "mimic.py").read_text(encoding="utf-8")
EVERYTHING = WARDEN + ACTOR + GAMBLER + ROBBER + DRUNK + CULT + REEVE


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 2)

    def load(text):
        (tmp_path / "pack.py").write_text(HEAD + text, encoding="utf-8")
        return load_packs([tmp_path / "pack.py"])

    return load


STORIES = {
    "fewer picks": (
        WARDEN,
        "werewolf warden",
        "night 1: 2 warden 4; night 1: 1 werewolf 4; expect dead none",
    ),
    "all the picks": (
        WARDEN,
        "werewolf warden",
        "night 1: 2 warden 3 5 4; night 1: 1 werewolf 4; expect dead none",
    ),
    "no pick is too few": (
        WARDEN,
        "werewolf warden",
        "night 1: 2 warden nobody; expect refused 1 to 3 seats",
    ),
    "a card from outside the deck is called": (
        ACTOR,
        "werewolf actor",
        "night 1: 2 actor witch; night 2: 2 poison 1; expect secret 2 witch; expect dead 1",
    ),
    "its power by day is offered": (
        ACTOR,
        "werewolf actor",
        "night 1: 2 actor gunner; day 1: 2 gunner 1; expect dead 1",
    ),
    "a new wolf hunts, and is avenged": (
        ACTOR,
        "werewolf actor",
        "night 1: 2 actor wolf-cub; night 2: 2 werewolf 3; day 2: 2 ruling kill; "
        "night 3: 1 werewolf 4; night 3: 1 revenge 5; expect dead 2 3 4 5",
    ),
    "a card that is not offered": (
        ACTOR,
        "werewolf actor",
        "night 1: 2 actor fox; expect refused cannot pick",
    ),
    "chance": (
        GAMBLER,
        "werewolf gambler",
        "night 1: 2 gambler 4; chance night 1 Coin toss = Heads; chance night 1 loser = 4; expect dead 4",
    ),
    "the example": (
        MIMIC,
        "werewolf mimic",
        "night 1: 2 mimic doctor; chance night 1 mimicry = works; night 2: 2 doctor 3; "
        "night 2: 1 werewolf 3; expect dead none",
    ),
    "a card that was shown dead is called again": (
        ROBBER,
        "werewolf robber seer",
        "day 1: 3 leave; night 2: 2 robber; night 3: 2 seer 1; expect saw 2 1 werewolf",
    ),
    "a spare card acts that night": (
        DRUNK,
        "werewolf drunk",
        "spare seer fox elder; night 1: 2 drunk seer; night 1: 2 seer 1; expect saw 2 1 werewolf",
    ),
    "lots are drawn for a pick that must be made": (
        DRUNK,
        "werewolf drunk",
        "spare seer fox elder; chance night 1 drunk = elder; stop day 1; expect secret 2 elder",
    ),
    "a team grows, and wins": (
        CULT,
        "werewolf prophet follower",
        "night 1: 2 prophet 4; night 2: 2 prophet 5; expect winners 2 3 4 5",
    ),
    "an office": (
        REEVE,
        "werewolf",
        "option vote point; day 1: 1 elect 3; day 1: 3 point 4; day 1: 1,2 point 3; night 2: 1 werewolf 3; "
        "day 2: 2 elect 5; expect dead 3 4; expect told 0 office-given office=reeve seat=5",
    ),
    "a later hour's change waits for morning, though a Hound's does not": (
        JINX,
        "werewolf jinx seer hound",
        "night 1: 2 jinx 3; night 1: 3 seer 1; expect saw 3 1 werewolf; expect secret 3 villager",
    ),
    "the wolves are kept from winning by all": (
        GUARD,
        "werewolf guard",
        "option wolves_win all; " + "".join(f"day 1: {it} leave; " for it in range(3, 9)) + "expect not over",
    ),
}


@pytest.mark.parametrize("name", STORIES)
def test_a_packs_ability_in_both_kinds_of_night(load, name):
    pack, cards, lines = STORIES[name]
    packs, deal = load(pack), " ".join((cards.split() + ["villager"] * 8)[:8])
    for night in ("called", "together"):
        head = ["game werewolf", f"deal {deal}", f"option night {night}", "option day_limit 60"]
        assert play(parse("\n".join(head + lines.split("; "))), packs).story.expectations


def test_undo_resume_and_the_written_story_give_the_same_game(load):
    packs, store, draws = load(EVERYTHING), Store.open(None, threaded=False), set()
    deck = ["werewolf", "werewolf", "seer", "warden", "actor", "gambler", "robber", "drunk", "prophet", "hag"]
    for seed in range(16):
        random, night = Random(seed), ("called", "together")[seed % 2]
        options = {"deck": deck, "night": night, "vote": "point", "sheriff": seed % 4 > 1}
        rules = rules_for("werewolf", options, packs)
        deal = rules.deal(10, Chance(seed))
        match = Match.begin(store, Setup("werewolf", deal.hands, options, seed, spare=deal.spare), rules)
        while not match.game.over:
            move(match.game, random, 0.002, match)
            if random.random() < 0.005 and match.last_step():
                match.undo()
            if random.random() < 0.01:
                before, match = standing_of(match), resume(store, rules)
                assert standing_of(match) == before and not match.rewound, seed
        assert RoleFailed not in map(type, match.history), seed
        draws |= {event.outcome for event in match.history if isinstance(event, Drawn)}
        # Another seed, so that only the story's own lines can make the draws fall as they did.
        story = parse(write_story(store.unfinished(), store.latest_journal()) + "seed 99")
        assert milestones(play(story, packs).events) == milestones(match.history), seed
    assert draws > {"Heads", "Tails"}


@pytest.mark.parametrize(
    ("pack", "old", "new", "words"),
    [
        (WARDEN, "fewest_picks = 1", "fewest_picks = 4", "`fewest_picks` must be from 1 to `picks`"),
        (WARDEN, "fewest_picks = 1", 'fewest_picks = "one"', "`fewest_picks`"),
        (WARDEN, "*targets", "a, b, targets", r"`act` must be `def act\(self, game, me, \*targets\)`"),
        (ACTOR, "cards_offered = 3", "cards_offered = 13", "`cards_offered` must be from 1 to 12"),
        (ACTOR, "cards_offered = 3", "", "`cards_offered` and `cards_to_pick` go together"),
        (ACTOR, "optional = True", "when = DAY", "`cards_offered` must be .* at night"),
        (ACTOR, "needs_screens = True", "", "`needs_screens` must be True"),
        (ACTOR, '"gunner"', '"guner"', "there is no role 'guner'"),
        (ACTOR, "take_card(me, card)", "take_card(me, 'wich')", "there is no role 'wich'"),
        (ACTOR, "take_card(me, card)", "take_spare(me, card)", "is not among the spare cards"),
        (ACTOR, "game.take_card(me, card)", "game.give_office('reve', me)", "there is no office 'reve'"),
        (GAMBLER, '("Heads", "Tails")', "()", "a draw needs"),
        (GAMBLER, '("Heads", "Tails")', "(0.5, None)", "a draw needs"),
        (DRUNK, "spare_cards = 3", "spare_cards = 5", "`spare_cards` must be from 0 to 4"),
        (CULT, "side = Cult()", "side = Cult", "`side` needs brackets"),
        (REEVE, "extra_votes = 2", "extra_votes = 10", "`extra_votes` must be from 0 to 9"),
        (REEVE, "extra_votes = 2", "extra_votes = 1.5", "`extra_votes`"),
        (REEVE, "effect =", "_effect =", "`effect` is missing"),
        (REEVE, "extra_votes = 2", 'role = "king"', "`role` names no role"),
        (REEVE, '"Reeve"', '"Seer"', "belongs to another role"),
    ],
    ids=lambda value: "" if "\n" in value else value[:24],
)
def test_a_wrong_attribute_is_refused_by_name(load, monkeypatch, pack, old, new, words):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 8)
    with pytest.raises(BadInput, match=words):
        load(pack.replace(old, new))
