"""A role pack. Try it with: wolfmoot sim --pack examples/roles.py --option deck=werewolf,seer,piper"""

from collections.abc import Sequence

from engine.packs import ALONE, Moot, Role, Seat


class Piper(Role):
    name = "Piper"
    side = ALONE
    effect = "Each night, charm another player. They do not notice."
    goal = "You win alone if you live, and every other living player is charmed."
    summary = "The Piper charms one player each night, and wins when all the living are charmed."
    victory = "The whole village dances away after the Piper, who wins alone."

    call = "Piper, open your eyes, and choose a player to charm."
    title = "Charm whom?"
    deed = "charms {who}"
    result = "You charm {who}."

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return [seat for seat in game.others(me) if not game.recall(seat, "charmed")]

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.remember(target, "charmed")
        game.tell(me, "{who} is charmed.", [target])

    def wins(self, game: Moot, me: Seat) -> bool:
        return game.alive(me) and not self.targets(game, me)
