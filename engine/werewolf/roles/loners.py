"""The roles that win alone."""

from engine.events import Seat
from engine.werewolf.moot import Moot
from engine.werewolf.role import ALONE, Hour, Role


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
