"""The roles that win alone. If two could win at once, the one that is written first does."""

from collections.abc import Sequence

from engine.events import Seat
from engine.werewolf.moot import Moot
from engine.werewolf.role import ALONE, Call, Hour, Public, Role


class Tanner(Role):
    name = "Tanner"
    summary = "The Tanner wins alone by being hanged."
    effect = "You are sick of life, and on nobody's side."
    goal = "You win alone if the village hangs you."
    victory = "The Tanner wanted to hang, and wins alone."
    side = ALONE
    playing_cards = ("the Four of Diamonds",)
    weight = -2

    def dies(self, game: Moot, me: Seat) -> None:
        if game.died_of(me, "vote"):
            game.win(me)


class Angel(Role):
    name = "Angel"
    summary = "The Angel wins alone by dying in the first night, or by being hanged on the first day."
    effect = "You long to leave this world. If you live to the second night, you become a Villager."
    goal = "You win alone if you die in the first night, or hang on the first day."
    victory = "The Angel has flown home at the first chance, and wins alone."
    side = ALONE
    becomes = "villager"
    weight = -2

    def dies(self, game: Moot, me: Seat) -> None:
        if game.round == 1 and (me in game.victims or game.died_of(me, "vote")):
            game.win(me)

    def nightfall(self, game: Moot, me: Seat) -> None:
        if game.round > 1:
            game.change_role(me, self.becomes)


class Charmed(Call):
    name = "Charmed"
    call = "If you are charmed, open your eyes, and see who else is."
    roll_call = True

    def wakes(self, game: Moot) -> Sequence[Seat]:
        return [seat for seat in game.living if game.recall(seat, "charmed")]

    def wake(self, game: Moot, me: Seat) -> None:
        if others := [seat for seat in self.wakes(game) if seat != me]:
            game.tell(me, "The Piper has charmed you, and also {who}.", others)
        else:
            game.tell(me, "The Piper has charmed you, and nobody else who is alive.")


class Piper(Role):
    name = "Piper"
    summary = "The Piper charms up to two players each night, and wins alone when all the living are charmed."
    effect = "Each night, charm up to two other players. The charmed learn who is charmed."
    goal = "You win alone if you are alive, and all the other living are charmed."
    victory = "The whole village dances away after the Piper, who wins alone."
    call = "Piper, open your eyes, and choose up to two players to charm."
    title = "Charm whom?"
    deed = "charms {who}"
    result = "You charm {who}."
    side = ALONE
    picks = 2
    fewest_picks = 1
    optional = True
    needs_screens = True
    calls = (Charmed(),)
    weight = -3

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return [seat for seat in game.others(me) if not game.recall(seat, "charmed")]

    def act(self, game: Moot, me: Seat, *targets: Seat) -> None:
        for target in targets:
            game.remember(target, "charmed")

    def wins(self, game: Moot, me: Seat) -> bool:
        return game.alive(me) and not self.targets(game, me)


class Killer(Role):
    name = "Killer"
    summary = "The Killer may kill each night, and wins alone when at most one other is left."
    effect = "Each night, you may kill another player. While you live, neither side can win."
    goal = "You win alone when at most one other player is alive."
    victory = "Nobody is left to stop the Killer, who wins alone."
    call = "Killer, open your eyes. You may choose a victim."
    title = "Kill whom?"
    deed = "attacks {who}"
    result = "You attack {who}."
    side = ALONE
    optional = True
    hour = Hour.STRIKE
    needs_kill = True
    playing_cards = ("the King of Spades",)
    weight = -5

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.attack(target)

    def wins(self, game: Moot, me: Seat) -> bool:
        return game.alive(me) and len(game.living) <= 2

    def plays_on(self, game: Moot, me: Seat) -> bool:
        return True


class WhiteWolf(Role):
    name = "White Wolf"
    plural = "White Wolves"
    summary = (
        "The White Wolf hunts with the pack, but may kill a wolf every second night, and wins alone. "
        "The wolves cannot win while it lives."
    )
    effect = "You are a wolf, and the pack takes you for its own. On even nights, you may kill another wolf."
    goal = "You win alone if you are the last one alive."
    victory = "Only the White Wolf is left to howl at the moon, and wins alone."
    call = "White Wolf, open your eyes. You may choose a wolf to kill."
    title = "Kill which wolf?"
    deed = "turns on {who}"
    result = "You turn on {who}."
    side = ALONE
    wolf = True
    keeps_wolves_from_winning = True
    optional = True
    hour = Hour.STRIKE
    weight = -4

    def possible(self, public: Public) -> bool:
        return public.night % 2 == 0 and public.may_live(self.id)

    def offered(self, game: Moot, me: Seat) -> bool:
        return game.round % 2 == 0

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return [seat for seat in game.wolves if seat != me]

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.attack(target)

    def wins(self, game: Moot, me: Seat) -> bool:
        return game.living == (me,)
