"""Village roles that find a wolf, or wound one, by night."""

from engine.events import Seat
from engine.werewolf.moot import Moot
from engine.werewolf.role import Hour, Role


class Detective(Role):
    name = "Detective"
    summary = "The Detective learns one player's true card each night."
    effect = "Each night, choose another player and learn their true card. Nothing fools you."
    call = "Detective, open your eyes, and choose a player to investigate."
    title = "Investigate whom?"
    deed = "investigates {who}"
    result = "You investigate {who}."
    finds_wolves = True
    needs_screens = True
    weight = 6

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.tell(me, "The card of {who} is: {card}.", [target], card=game.role(target).id)


class Harlot(Role):
    name = "Harlot"
    summary = (
        "The Harlot may spend the night at another's house, and dies if that is a wolf or a wolf's victim."
    )
    effect = (
        "Each night, you may visit another player. A bite on you then finds nobody. You die if your host "
        "is a wolf, or dies of a bite that night."
    )
    call = "Harlot, open your eyes. You may choose a player to visit."
    title = "Visit whom?"
    deed = "visits {who}"
    result = "You visit {who}."
    optional = True
    recap_cause = "{card}'s night out"
    hour = Hour.GUARD
    weight = 2

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.leave_home(me)
        game.remember(me, f"host {game.round}", target)
        if target in game.wolves:
            game.kill(me)

    def at_dawn(self, game: Moot, me: Seat) -> None:
        if game.recall(me, f"host {game.round}") in game.bitten_to_death:
            game.kill(me)


class Swordsman(Role):
    name = "Swordsman"
    plural = "Swordsmen"
    summary = "If a bite kills the Swordsman, the first wolf clockwise dies in the next night."
    effect = "If a bite kills you, you wound the first wolf clockwise from you, who dies in the next night."
    recap_cause = "{card}'s blade"
    weight = 3

    def dies(self, game: Moot, me: Seat) -> None:
        wolves = [seat for seat in game.wolves if seat not in game.victims]
        if wolves and me in game.bitten_to_death:
            wounded = next((seat for seat in wolves if seat > me), wolves[0])
            game.remember(me, f"wound {game.round + 1}", wounded)

    def at_dawn(self, game: Moot, me: Seat) -> None:
        if game.alive(wounded := game.recall(me, f"wound {game.round}")):
            game.kill(wounded)
