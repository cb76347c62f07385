"""Edicts, Misinformation, Rituals, Items and Phantoms."""

from collections.abc import Sequence

from engine.events import Seat
from engine.mercia.board import ARRESTED, COUNTS, CURSED, FIRE, RITUAL
from engine.mercia.cards import (
    Action,
    Card,
    Choice,
    Holder,
    Item,
    Move,
    Phantom,
    Ritual,
    another_player,
    any_player,
)
from engine.mercia.village import Village
from engine.rules import Source


class Douse(Action):
    """The one Day action that needs no card."""

    name = "Douse"
    hint = "Take 1 off the fire. At 5 the Arsonist wins"

    async def act(self, game: Village, move: Move) -> None:
        game.add(FIRE, -1)


class Edict(Action):
    def offered(self, game: Village, move: Move) -> bool:
        return not game.counters(self)

    def pay(self, game: Village, move: Move) -> None:
        game.set_counters(self, 1)


class Curfew(Edict):
    name = "Curfew"
    hint = "Stop every Secret of one count tonight"
    prompts = {"count": "Skip which count?"}

    def choices(self, game: Village, move: Move) -> Choice:
        return Choice("count", COUNTS)

    async def act(self, game: Village, move: Move) -> None:
        game.set_curfew(move.choice)


class Arrest(Edict):
    name = "Arrest"
    hint = "Stop a player using their power today"
    prompts = {"seat": "Arrest whom?"}
    targets = any_player

    async def act(self, game: Village, move: Move) -> None:
        game.mark(move.target, ARRESTED)


class Conscript(Edict):
    name = "Conscript"
    hint = "Give an ally, or yourself, an extra action now"
    prompts = {"seat": "Conscript whom?"}
    targets = any_player

    async def act(self, game: Village, move: Move) -> None:
        await game.grant_action(move.target)


class ClearEdicts(Action):
    name = "Clear Edicts"
    hint = "Make all Edicts usable again"

    async def act(self, game: Village, move: Move) -> None:
        for edict in game.card("edicts").actions:
            game.set_counters(edict, 0)


class Edicts(Card):
    name = "Edicts"
    source = Source.PRINTED
    effect = (
        "Curfew: tonight leaves out a count that you name. Arrest: a target has no Day actions until dawn. "
        "Conscript: a target may take a Day action at once. Or clear all counters from this card."
    )
    actions = (Curfew(), Arrest(), Conscript(), ClearEdicts())


class Misinformation(Card):
    name = "Misinformation"
    source = Source.PARTIAL
    effect = "Not a Secret, and never dealt. The Inquisitor may be shown it in place of one."


class MarkOfTheWolf(Ritual):
    name = "Mark of the Wolf"
    number = 1
    source = Source.PRINTED
    effect = "Empty the Ritual track. Cultists gain a Night action: target a player, who gets a Cursed token."
    hint = "Draw the Werewolf to them"
    prompts = {"seat": "Curse whom?"}
    needs = CURSED
    targets = any_player

    def when_played(self, game: Village) -> None:
        game.set_track(RITUAL, 0)

    async def act(self, game: Village, move: Move) -> None:
        game.give(move.target, CURSED)


class BlackMass(Ritual):
    name = "Black Mass"
    invented_name = True
    number = 2
    source = Source.STAND_IN
    kept_at_small_table = 1
    effect = (
        "Empty the Ritual track, but leave {kept_at_small_table} with 5-7 players. "
        "Cultists gain a Night action: target another player and see their Secret."
    )
    hint = "See a player's Secret"
    prompts = {"seat": "Whose Secret?"}
    look = True
    targets = another_player

    def when_played(self, game: Village) -> None:
        game.set_track(RITUAL, self.kept_at_small_table if len(game.order) <= 7 else 0)

    async def act(self, game: Village, move: Move) -> None:
        game.show_secret(move.me, move.target)


class Summoning(Ritual):
    name = "Summoning"
    invented_name = True
    number = 3
    source = Source.STAND_IN
    effect = "When this is played, the Cultists win."


class VampiricRing(Item):
    name = "Vampiric Ring"
    source = Source.PRINTED
    effect = "You have no Day actions. Night action: target a player, and pass them the Ring."
    hint = "Get your Day turns back"
    prompts = {"seat": "Pass it to whom?"}
    at_night = True
    forbids_day_actions = True
    targets = any_player

    async def act(self, game: Village, move: Move) -> None:
        game.hand_over(self.id, move.me, move.target)


class SilverDagger(Item):
    name = "Silver Dagger"
    invented_name = True
    source = Source.STAND_IN
    effect = (
        "Day action: discard this and target another player. Their Secret is revealed to all. "
        "If it is the Werewolf, they die."
    )
    hint = "Show a Secret to all. If it is the Werewolf, it dies"
    prompts = {"seat": "Draw it on whom?"}
    targets = another_player

    def pay(self, game: Village, move: Move) -> None:
        game.discard(move.me, self.id)

    async def act(self, game: Village, move: Move) -> None:
        game.reveal_secret(move.target)
        if game.secret(move.target).id == "werewolf":
            game.kill(move.target, by=self)


class Wolfsbane(Item):
    name = "Wolfsbane"
    invented_name = True
    source = Source.STAND_IN
    effect = "When the Werewolf would kill you, discard this instead."

    def saves(self, game: Village, holder: Holder, cause: str) -> bool:
        if cause == "werewolf":
            game.discard(holder.me, self.id)
        return cause == "werewolf"


class Bucket(Item):
    name = "Bucket"
    invented_name = True
    source = Source.STAND_IN
    effect = "Day action: discard this and empty the Burning Village track."
    hint = "Put the whole fire out, to stop the Arsonist"

    async def act(self, game: Village, move: Move) -> None:
        game.discard(move.me, self.id)
        game.set_track(FIRE, 0)


class Lantern(Item):
    name = "Lantern"
    invented_name = True
    source = Source.STAND_IN
    effect = "Night action: discard this, target another player and see their Secret."
    hint = "See a Secret, once"
    prompts = {"seat": "Whose Secret?"}
    at_night = True
    look = True
    targets = another_player

    def pay(self, game: Village, move: Move) -> None:
        game.discard(move.me, self.id)

    async def act(self, game: Village, move: Move) -> None:
        game.show_secret(move.me, move.target)


class PhantomOfHeresy(Phantom):
    name = "Phantom of Heresy"
    source = Source.PRINTED
    effect = "At nightfall, an empty Ritual track gets a counter."
    goal = "Win if the Cultists win."

    def at_nightfall(self, game: Village, holder: Holder) -> None:
        if not game.track(RITUAL):
            game.add(RITUAL)

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return game.among(winners, "cultist")


class PhantomOfMercy(Phantom):
    name = "Phantom of Mercy"
    source = Source.PARTIAL
    effect = "At nightfall, choose another player in private. They discard their Cursed tokens."
    goal = "Win if the last player you chose wins."
    hint = "Back them, and lift curses"
    prompts = {"seat": "Back whom?"}

    def choices(self, game: Village, move: Move) -> Choice:
        return Choice("seat", game.others(move.me))

    async def act(self, game: Village, move: Move) -> None:
        game.discard_all(move.choice, CURSED)
        move.remember("chosen", move.choice)

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return holder.recall("chosen") in winners


class PhantomOfAshes(Phantom):
    name = "Phantom of Ashes"
    invented_name = True
    source = Source.STAND_IN
    effect = "At nightfall, an empty Burning Village track gets a counter."
    goal = "Win if the Arsonist wins."

    def at_nightfall(self, game: Village, holder: Holder) -> None:
        if not game.track(FIRE):
            game.add(FIRE)

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return game.among(winners, "arsonist")


class PhantomOfHunger(Phantom):
    name = "Phantom of Hunger"
    invented_name = True
    count = 7
    source = Source.STAND_IN
    effect = "Wake on {count}, and target a player: they get a Cursed token."
    goal = "Win if the Werewolf wins."
    hint = "Draw the Werewolf to them"
    prompts = {"seat": "Curse whom?"}
    needs = CURSED
    targets = any_player

    async def act(self, game: Village, move: Move) -> None:
        game.give(move.target, CURSED)

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return game.among(winners, "werewolf")
