"""Village roles that bear on the day's talk and its votes."""

from engine.events import Seat
from engine.werewolf.moot import Moot
from engine.werewolf.role import Public, Role

MARKED = "The Raven has marked {who}."
GROWLS = "The bear growls."
IS_QUIET = "The bear is quiet."


class Raven(Role):
    name = "Raven"
    summary = "The Raven may mark a player each night, who has two more votes against them the next day."
    effect = (
        "Each night, you may mark another player. The morning says whom, and that day they have two more "
        "votes against them."
    )
    call = "Raven, open your eyes. You may choose a player to mark."
    title = "Mark whom?"
    deed = "marks {who}"
    result = "You mark {who}."
    optional = True
    announcements = (MARKED,)
    weight = 1

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.remember(target, f"marked {game.round}")

    def morning_news(self, game: Moot, public: Public) -> None:
        for seat in game.living:
            if game.recall(seat, f"marked {game.round}"):
                game.announce(MARKED, [seat])
                if len(game.living) > 2:  # Fewer have no vote.
                    game.add_votes_against(seat, 2)


class Judge(Role):
    name = "Judge"
    summary = "The Judge may, once, give a day a second round of talk and voting."
    effect = (
        "Once, at night, you may order that the coming day has a second round of talk and voting. "
        "Nobody is told until the first has ended."
    )
    call = "Judge, open your eyes, and choose whether the coming day has a second vote."
    title = "Order a second vote?"
    yes_label = "Order it"
    deed = "orders a second vote"
    result = "You order a second vote for the coming day."
    picks = 0
    optional = True
    uses = 1
    weight = 1

    def act(self, game: Moot, me: Seat) -> None:
        game.add_round_of_voting()


class Scapegoat(Role):
    name = "Scapegoat"
    summary = "The Scapegoat hangs when a vote is tied."
    effect = "If a vote is tied, you hang for it. In a vote by pointing, that takes a second tie."
    weight = -1

    def hangs_for_a_tie(self, game: Moot, me: Seat) -> bool:
        return True


class BearTamer(Role):
    name = "Bear Tamer"
    summary = "The Bear Tamer's bear growls in the morning if a wolf sits next to its tamer."
    effect = (
        "Each morning while you live, your bear growls if the Seer would take one of your two living "
        "neighbours for a wolf. Everybody hears it."
    )
    announcements = (GROWLS, IS_QUIET)
    weight = 3

    def morning_news(self, game: Moot, public: Public) -> None:
        """Saying nothing would show that the Tamer is dead, so a bear that has none is quiet."""
        if public.may_live(self.id):
            beside = [it for me in game.holding(self.id) for it in game.with_neighbours(me) if it != me]
            game.announce(GROWLS if any(map(game.seems_wolf, beside)) else IS_QUIET)
