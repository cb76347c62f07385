"""The seventeen Villagers."""

from collections.abc import Sequence

from engine.events import Seat
from engine.mercia.board import BLACKMAIL, CONSECRATION, COUNTS, CURSED, JAILED, PATRONAGE, SHIELD, STUDY
from engine.mercia.cards import Action, Choice, Holder, Move, Villager, another_player, any_player
from engine.mercia.village import Village
from engine.rules import Source


class Bishop(Villager):
    name = "Bishop"
    number = 1
    source = Source.STAND_IN
    effect = (
        "Target another player: they hold the Consecration until dawn. "
        "Its holder gets no Cursed token and takes no Cultist action."
    )
    hint = "Stop a Cultist for tonight, or keep a curse off"
    prompts = {"seat": "Bless whom?"}
    needs = CONSECRATION
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        game.give(move.target, CONSECRATION)


class Priest(Villager):
    name = "Priest"
    number = 2
    source = Source.STAND_IN
    effect = "Target a player: they discard their Cursed and Blackmail tokens."
    hint = "Lift Blackmail, and curses, which draw the Werewolf"
    prompts = {"seat": "Absolve whom?"}
    targets = any_player

    async def act(self, game: Village, move: Move) -> None:
        game.discard_all(move.target, CURSED, BLACKMAIL)


class Noble(Villager):
    name = "Noble"
    number = 3
    source = Source.PARTIAL
    effect = (
        "You control the Edicts: Curfew, Arrest and Conscript. "
        "Put a counter on one that has none, and carry it out. Or clear all their counters."
    )
    hint = "Order a Curfew, an Arrest or a Conscription"

    def actions_for(self, game: Village, me: Seat) -> Sequence[Action]:
        return game.card("edicts").actions


class Knight(Villager):
    name = "Knight"
    number = 4
    source = Source.PRINTED
    effect = (
        "Give another player the Shield until dawn. "
        "The next action that would target them discards the Shield instead."
    )
    hint = "Save a player from the next action aimed at them"
    prompts = {"seat": "Shield whom?"}
    needs = SHIELD

    def choices(self, game: Village, move: Move) -> Choice:
        return Choice("seat", game.others(move.me))

    async def act(self, game: Village, move: Move) -> None:
        game.give(move.choice, SHIELD)


class Inquisitor(Villager):
    name = "Inquisitor"
    number = 5
    source = Source.PARTIAL
    effect = "Target another player. You alone see either their Secret or Misinformation, at even odds."
    hint = "See a Secret, half of the time"
    prompts = {"seat": "Question whom?"}
    private = True
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        misled = game.draw(move, ("secret", "misinformation")) == "misinformation"
        game.show_secret(move.me, move.target, instead="misinformation" if misled else "")


class Jailer(Villager):
    name = "Jailer"
    number = 6
    source = Source.STAND_IN
    effect = "Target another player, but not yesterday's. They do not wake tonight."
    hint = "Stop a suspect acting tonight, and see what stops"
    prompts = {"seat": "Lock up whom?"}

    def targets(self, game: Village, move: Move) -> Sequence[Seat]:
        return [seat for seat in game.others(move.me) if not move.spent(f"{seat} on day {game.round - 1}")]

    async def act(self, game: Village, move: Move) -> None:
        move.spend(f"{move.target} on day {game.round}")
        game.mark(move.target, JAILED)


class Artist(Villager):
    name = "Artist"
    number = 7
    source = Source.PRINTED
    effect = (
        "Target a player: they get a Patronage token. "
        "While two or more of the living hold one, no Day action can target you."
    )
    hint = "With two patrons, nobody can target you by day"
    prompts = {"seat": "Paint whom?"}
    needs = PATRONAGE
    targets = any_player

    async def act(self, game: Village, move: Move) -> None:
        game.give(move.target, PATRONAGE)

    def untouchable(self, game: Village, holder: Holder) -> bool:
        return len(game.holders(PATRONAGE)) >= 2


class Scholar(Villager):
    name = "Scholar"
    number = 8
    source = Source.STAND_IN
    effect = (
        "Target another player: they get a Study token. "
        "If they have one already, they discard it instead and you see their Secret."
    )
    hint = "Study a player twice to see their Secret"
    prompts = {"seat": "Study whom?"}
    private = True

    def targets(self, game: Village, move: Move) -> Sequence[Seat]:
        others = game.others(move.me)
        return others if game.spare(STUDY) else [seat for seat in others if game.has(seat, STUDY)]

    async def act(self, game: Village, move: Move) -> None:
        if game.has(move.target, STUDY):
            game.discard(move.target, STUDY)
            game.show_secret(move.me, move.target)
        else:
            game.give(move.target, STUDY)


class Merchant(Villager):
    name = "Merchant"
    number = 9
    source = Source.PARTIAL
    effect = "You control the shuffled Items. Target a player: they get the top one, face up."
    hint = "Give the top Item, unseen. Most of them help"
    prompts = {"seat": "Give it to whom?"}
    targets = any_player

    def offered(self, game: Village, move: Move) -> bool:
        return bool(game.top_item)

    async def act(self, game: Village, move: Move) -> None:
        game.give(move.target, game.top_item)


class Jester(Villager):
    name = "Jester"
    number = 10
    source = Source.STAND_IN
    effect = (
        "Put a counter on this card, one at most. When another player's Day action targets you, "
        "you may spend it to pick them another legal target."
    )
    hint = "Get ready to turn an action away from you"
    prompts = {"seat": "Turn it on whom?"}

    def offered(self, game: Village, move: Move) -> bool:
        return not game.counters(self)

    async def act(self, game: Village, move: Move) -> None:
        game.set_counters(self, 1)

    async def respond(self, game: Village, holder: Holder, others: Sequence[Seat]) -> Seat | None:
        if game.counters(self) and (other := await game.offer_response(holder.me, others)):
            game.set_counters(self, 0)
            return other
        return None


class Dissident(Villager):
    name = "Dissident"
    number = 11
    source = Source.STAND_IN
    effect = (
        "Target another player. All the living vote, and more than half kills them. "
        "After one such death, this action is used up."
    )
    hint = "Have the village vote to kill a suspect"
    prompts = {"seat": "Denounce whom?"}
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        if await game.vote(move.target):
            game.kill(move.target, by=self)
            game.use_up(self)


class Widow(Villager):
    name = "Widow"
    number = 12
    source = Source.PARTIAL
    effect = (
        "You have a second, inactive Secret, which you may look at. It neither wakes nor wins. "
        "As your action, swap your two Secrets."
    )
    hint = "Play for your other Secret's goal instead"
    second_secret = True
    private = True

    async def act(self, game: Village, move: Move) -> None:
        game.trade_for_inactive(move.me, move.owner)


class Medium(Villager):
    name = "Medium"
    number = 13
    source = Source.PARTIAL
    effect = (
        "Use a dead player's Villager action as your own. "
        "With the Widow's, you trade your Secret for her inactive one."
    )
    hint = "Use a dead player's power as your own"
    prompts = {"seat": "Whose action?"}
    borrows = True

    def choices(self, game: Village, move: Move) -> Choice:
        return Choice("seat", game.lenders(move.me))


class Lunatic(Villager):
    name = "Lunatic"
    number = 14
    source = Source.STAND_IN
    effect = "Target another player. Your two Secrets are shuffled and dealt back."
    hint = "Gamble a poor Secret for somebody else's"
    prompts = {"seat": "Shuffle with whom?"}
    private = True
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        game.shuffle_secrets(move, move.me, move.target)


class Beggar(Villager):
    name = "Beggar"
    number = 15
    source = Source.STAND_IN
    effect = "Target another player, and take one Item or one token from them."
    hint = "Take a player's Item or token for yourself"
    prompts = {"seat": "Beg from whom?"}
    targets = another_player

    def choices(self, game: Village, move: Move) -> Choice:
        things = game.things(move.target)
        return Choice("thing", [thing for thing in things if game.can_receive(move.me, thing)])

    async def act(self, game: Village, move: Move) -> None:
        if move.choice:
            game.hand_over(move.choice, move.target, move.me)


class Barkeep(Villager):
    name = "Barkeep"
    number = 16
    source = Source.STAND_IN
    effect = "Target another player. You alone learn whether their Secret's count is 1-6 or 7-12."
    hint = "Narrow down a Secret: count 1-6, or 7-12"
    prompts = {"seat": "Serve whom?"}
    private = True
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        early = game.secret(move.target).count <= 6
        alike = [secret for secret in game.all_secrets if (secret.count <= 6) == early]
        game.show_fact(move.me, move.target, "wakes on 1-6" if early else "wakes on 7-12", alike)


class Courtesan(Villager):
    name = "Courtesan"
    number = 17
    source = Source.PARTIAL
    effect = (
        "Choose a count in private. Tonight you also wake on it, without acting. "
        "You see who is awake and what they choose, and they see you."
    )
    hint = "Find out who wakes on one count tonight"
    prompts = {"count": "Watch which count?"}
    private = True
    hidden_choice = True

    def choices(self, game: Village, move: Move) -> Choice:
        return Choice("count", COUNTS)

    async def act(self, game: Village, move: Move) -> None:
        game.watch(move.me, move.choice)
