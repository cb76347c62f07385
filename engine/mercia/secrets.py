"""The eighteen Secrets. An attribute that a text names in braces is ours to tune."""

from collections.abc import Sequence

from engine.events import Seat
from engine.mercia.board import BLACKMAIL, CONSECRATION, CURSED, FIRE, FUGITIVE, PROTECTED, RITUAL, TARGETED
from engine.mercia.cards import Action, Choice, Holder, Move, Secret, another_player
from engine.mercia.village import Village
from engine.rules import Source


class Sweetheart(Action):
    name = "Sweetheart"
    hint = "Win if you both survive"
    prompts = {"seat": "Your sweetheart?"}
    targets = another_player

    def __init__(self, in_company: bool) -> None:
        super().__init__()
        self.in_company = in_company

    def offered(self, game: Village, move: Move) -> bool:
        return not move.remembers("sweetheart") and (self.in_company or game.woke_alone(move.me))

    def pay(self, game: Village, move: Move) -> None:
        move.remember("sweetheart", 0)

    async def act(self, game: Village, move: Move) -> None:
        move.remember("sweetheart", move.target)


class Protect(Action):
    name = "Protect"
    hint = "Keep the wolf off, once"
    prompts = {"seat": "Protect whom?"}

    def offered(self, game: Village, move: Move) -> bool:
        return not move.spent("protect")

    def targets(self, game: Village, move: Move) -> Sequence[Seat]:
        return [move.recall("sweetheart"), *game.awake_with(move.me)]

    def pay(self, game: Village, move: Move) -> None:
        move.spend("protect")

    async def act(self, game: Village, move: Move) -> None:
        game.mark(move.target, PROTECTED)


class _Heart(Secret):
    """They win in the Werewolf's place, and in a crowd it could hardly ever kill them all."""

    crowd = 11

    def heartbroken(self, game: Village) -> bool:
        mourning = any(game.secret(seat).id in ("lover", "lonely-heart") for seat in game.dead)
        return mourning and len(game.order) >= self.crowd


class Lover(_Heart):
    name = "Lover"
    count = 1
    copies = 2
    source = Source.STAND_IN
    effect = (
        "If you wake alone, you may once target a sweetheart. "
        "Once a game, target them or someone awake with you: the Werewolf cannot kill them tonight."
    )
    goal = (
        "Win if you outlive Night 5 with the other Lover or your sweetheart. "
        "With {crowd}+ players, no Lover or Lonely Heart may be dead."
    )
    actions = (Sweetheart(in_company=False), Protect())

    def wins_at_end(self, game: Village, holder: Holder) -> bool:
        loved = len(game.holding("lover")) > 1 or game.alive(holder.recall("sweetheart"))
        return loved and not self.heartbroken(game)


class LonelyHeart(_Heart):
    name = "Lonely Heart"
    count = 1
    source = Source.STAND_IN
    effect = (
        "You may once target a sweetheart. "
        "Once a game, target them or someone awake with you: the Werewolf cannot kill them tonight."
    )
    goal = (
        "Win if you outlive Night 5 with your sweetheart, or with just one Lover, who wins too. "
        "With {crowd}+ players, no Lover or Lonely Heart may be dead."
    )
    actions = (Sweetheart(in_company=True), Protect())

    def wins_at_end(self, game: Village, holder: Holder) -> bool:
        loved = len(game.holding("lover")) == 1 or game.alive(holder.recall("sweetheart"))
        return loved and not self.heartbroken(game)

    def brings(self, game: Village, holder: Holder) -> Sequence[Seat]:
        lovers = game.holding("lover")
        return lovers if len(lovers) == 1 else ()


class Hierophant(Secret):
    name = "Hierophant"
    count = 2
    source = Source.STAND_IN
    rewarded_finds = 1
    effect = (
        "Target another player and learn whether they are a Cultist. "
        "If so, add a Ritual counter, at most {rewarded_finds:times} a game."
    )
    goal = "Win if the Cultists win."
    hint = "Find a Cultist, to help"
    prompts = {"seat": "Examine whom?"}
    look = True
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        found = game.secret(move.target).id == "cultist"
        alike = [secret for secret in game.all_secrets if (secret.id == "cultist") == found]
        game.show_fact(move.me, move.target, "is a Cultist" if found else "is not a Cultist", alike)
        if found and move.spent("find") < self.rewarded_finds:
            move.spend("find")
            game.add(RITUAL)

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return game.among(winners, "cultist")


class Cultist(Secret):
    name = "Cultist"
    count = 3
    copies = 5
    source = Source.PARTIAL
    effect = "Add a counter to the Ritual track. If it is full, play the next Ritual instead."
    goal = "All living Cultists win when Ritual III is played."
    hint = "A step towards Ritual III"

    def actions_for(self, game: Village, me: Seat) -> Sequence[Action]:
        if game.has(me, CONSECRATION):
            return ()
        return [self, *(action for ritual in game.rituals for action in ritual.actions)]

    async def act(self, game: Village, move: Move) -> None:
        if game.full(RITUAL):
            game.play_ritual()
        else:
            game.add(RITUAL)

    def wins(self, game: Village, holder: Holder) -> bool:
        return len(game.rituals) == 3

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return game.among(winners, "cultist")


class Fugitive(Secret):
    name = "Fugitive"
    count = 4
    source = Source.PARTIAL
    escapes = 1
    effect = (
        "Add a counter to the Fugitive track if no Day action targeted you today. "
        "You may do so even though one did, {escapes:times} a game."
    )
    goal = "Win at 3 counters."
    hint = "Add a step. You win at 3"

    def offered(self, game: Village, move: Move) -> bool:
        return not game.marked(move.me, TARGETED) or move.spent("escape") < self.escapes

    async def act(self, game: Village, move: Move) -> None:
        if game.marked(move.me, TARGETED):
            move.spend("escape")
        game.add(FUGITIVE)

    def wins(self, game: Village, holder: Holder) -> bool:
        return game.full(FUGITIVE)


class Arsonist(Secret):
    name = "Arsonist"
    count = 5
    source = Source.PARTIAL
    counters = 2
    blaze_night = 4
    blaze = 3
    effect = (
        "Add {counters} to the Burning Village track, and target another player to soak their house. "
        "From Night {blaze_night}, add {blaze} more if the last one you soaked is dead."
    )
    goal = "Win at 5 counters."
    hint = "Add {counters} fire. You win at 5"
    prompts = {"seat": "Soak whose house?"}
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        blazing = game.round >= self.blaze_night and move.recall("soaked") in game.dead
        game.add(FIRE, self.counters + (self.blaze if blazing else 0))
        move.remember("soaked", move.target)

    def wins(self, game: Village, holder: Holder) -> bool:
        return game.full(FIRE)


class Blackmailer(Secret):
    name = "Blackmailer"
    count = 6
    source = Source.STAND_IN
    effect = "Target another player, see their Secret, and move the Blackmail token to them."
    goal = "Win if the token's holder wins."
    hint = "See a Secret, and back it"
    prompts = {"seat": "Blackmail whom?"}
    look = True
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        game.show_secret(move.me, move.target)
        if holders := game.holders(BLACKMAIL):
            game.hand_over(BLACKMAIL, holders[0], move.target)
        else:
            game.give(move.target, BLACKMAIL)

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return any(game.has(winner, BLACKMAIL) for winner in winners)


class Slayer(Secret):
    name = "Slayer"
    count = 7
    source = Source.STAND_IN
    first_night = 3
    effect = (
        "From Night {first_night}, target another player. If they are the Werewolf they die; if not, you do."
    )
    goal = "Win by killing the Werewolf this way."
    hint = "Kill the Werewolf, or die"
    prompts = {"seat": "Strike at whom?"}
    targets = another_player

    def offered(self, game: Village, move: Move) -> bool:
        return game.round >= self.first_night

    async def act(self, game: Village, move: Move) -> None:
        if game.secret(move.target).id == "werewolf":
            game.kill(move.target, by=self)
            move.remember("slain", move.target)
        else:
            game.kill(move.me, by=self)

    def wins(self, game: Village, holder: Holder) -> bool:
        return holder.recall("slain") in game.dead


class Werewolf(Secret):
    name = "Werewolf"
    count = 8
    source = Source.PRINTED
    effect = "Target another player: they die. If any of them is Cursed, you must pick one who is."
    goal = "Win if you are alive when Night 5 ends and nobody else has won."
    hint = "Kill another player"
    prompts = {"seat": "Kill whom?"}

    def targets(self, game: Village, move: Move) -> Sequence[Seat]:
        return [seat for seat in game.holders(CURSED) if seat != move.me] or game.others(move.me)

    async def act(self, game: Village, move: Move) -> None:
        if not game.marked(move.target, PROTECTED):
            game.kill(move.target, by=self)

    def wins_at_end(self, game: Village, holder: Holder) -> bool:
        return True


class Stab(Action):
    """Curses alone hardly ever win: a Werewolf would rather pass than kill the last mark."""

    name = "Stab"
    hint = "Kill one of your marks"
    prompts = {"seat": "Stab whom?"}

    def __init__(self, assassin: "Assassin") -> None:
        super().__init__()
        self.assassin = assassin

    def offered(self, game: Village, move: Move) -> bool:
        return game.round >= self.assassin.first_night

    def targets(self, game: Village, move: Move) -> Sequence[Seat]:
        return self.assassin.marks(game, move.me)

    async def act(self, game: Village, move: Move) -> None:
        game.kill(move.target, by=self)


class Assassin(Secret):
    name = "Assassin"
    count = 9
    source = Source.PARTIAL
    victims = 2
    first_night = 4
    effect = (
        "Target another player: they get a Cursed token. "
        "From Night {first_night}, you may instead target a mark: they die."
    )
    goal = "Win when your marks are dead: the {victims} lowest Villager numbers dealt, not counting yours."
    hint = "Draw the Werewolf to them"
    prompts = {"seat": "Curse whom?"}
    needs = CURSED
    targets = another_player

    def __init__(self) -> None:
        super().__init__()
        self.actions += (Stab(self),)

    def marks(self, game: Village, me: Seat) -> list[Seat]:
        return self.marks_in(game.order, me)

    def marks_in(self, order: Sequence[Seat], me: Seat) -> list[Seat]:
        """The same from the Day order alone, for whoever has only a view of the game."""
        return [seat for seat in order if seat != me][: self.victims]

    async def act(self, game: Village, move: Move) -> None:
        game.give(move.target, CURSED)

    def wins(self, game: Village, holder: Holder) -> bool:
        return not any(map(game.alive, self.marks(game, holder.me)))


class Martyr(Secret):
    name = "Martyr"
    count = 10
    source = Source.STAND_IN
    effect = "Choose a player killed tonight. They live, without their Items and tokens, and you die."
    goal = "Win, even dead, if that player wins."
    hint = "Die in a victim's place"
    prompts = {"seat": "Die for whom?"}
    wins_dead = True

    def choices(self, game: Village, move: Move) -> Choice:
        return Choice("seat", game.killed_tonight)

    async def act(self, game: Village, move: Move) -> None:
        game.revive(move.choice)
        move.remember("saved", move.choice)
        game.kill(move.me, by=self)

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return holder.recall("saved") in winners


class GraveRobber(Secret):
    name = "Grave Robber"
    count = 11
    source = Source.STAND_IN
    effect = "Choose a dead player and see their Secret. You may then trade Secrets with them."
    goal = "You cannot win with this card."
    hint = "See a Secret, and take it"
    prompts = {"seat": "Whose grave?", "confirm": "Take that Secret?"}
    look = True

    def choices(self, game: Village, move: Move) -> Choice:
        return Choice("seat", game.dead)

    async def act(self, game: Village, move: Move) -> None:
        game.show_secret(move.me, move.choice)
        if await game.confirm(move):
            game.trade_secrets(move.me, move.choice)


class Sinner(Secret):
    name = "Sinner"
    count = 12
    source = Source.PRINTED
    effect = "Target another player, and trade Secrets with them."
    goal = "Whoever holds this card never wins."
    hint = "Trade this card away"
    prompts = {"seat": "Trade with whom?"}
    never_wins = True
    targets = another_player

    async def act(self, game: Village, move: Move) -> None:
        game.trade_secrets(move.me, move.target)
