"""The roles that choose what they become."""

from collections.abc import Sequence

from engine.events import Seat
from engine.werewolf.moot import Moot
from engine.werewolf.role import Hour, Role


class Thief(Role):
    name = "Thief"
    plural = "Thieves"
    summary = "Two cards are left over. The Thief may take one, and must if both are wolves."
    effect = (
        "On the first night, you see the two spare cards and may take one, with its side. You must if both "
        "are wolves. Your new card acts that night."
    )
    call = "Thief, open your eyes, and see the two spare cards."
    title = "Take which card?"
    deed = "takes a spare card: {card}"
    result = "You take a card, and wake for it from now on: {card}."
    spare_cards = 2
    cards_offered = 2
    optional = True
    hour = Hour.SWAP
    first_night_only = True
    needs_screens = True

    def wake(self, game: Moot, me: Seat) -> None:
        if self.is_compulsory(game, me):
            game.tell(
                me,
                "The spare cards are {cards}. You must take one, and wake with the wolves.",
                cards=game.spare,
            )
        elif game.spare:
            game.tell(me, "The spare cards are {cards}.", cards=game.spare)

    def cards_to_pick(self, game: Moot, me: Seat) -> Sequence[str]:
        return game.spare

    def is_compulsory(self, game: Moot, me: Seat) -> bool:
        return bool(game.spare) and all(game.role_named(card).wolf for card in game.spare)

    def act(self, game: Moot, me: Seat, card: str) -> None:
        game.take_spare(me, card)


class Doppelganger(Role):
    name = "Doppelganger"
    summary = "The Doppelganger picks a player, and takes their card when they die."
    effect = (
        "On the first night, choose another player. When they die, look at your card again: you have taken "
        "theirs, with its side and fresh uses."
    )
    call = "Doppelganger, open your eyes, and choose the player whose double you are."
    title = "Whose double are you?"
    deed = "becomes the double of {who}"
    result = "You are the double of {who}."
    hour = Hour.CHOOSE
    first_night_only = True
    takes_any_card = True
    needs_screens = True
    weight = -1

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.remember(me, "original", target)
        game.tell(me, "You take the card of {who} when they die.", [target])

    def changes(self, game: Moot, me: Seat) -> None:
        if (original := game.recall(me, "original")) and not game.alive(original):
            game.remember(me, "original", 0)
            game.take_card(me, game.role(original).id)
            game.tell(me, "{who} has died, and you have taken their card.", [original])


class Hound(Role):
    name = "Hound"
    summary = "The Hound chooses on the first night whether to be a wolf."
    effect = (
        "On the first night, you may choose to be a wolf. You then hunt with the pack from that night on, "
        "and win with it. Otherwise you have no power."
    )
    call = "Hound, open your eyes, and choose whether to join the wolves."
    title = "Join the wolves?"
    yes_label = "Join them"
    deed = "joins the wolves"
    result = "You are a wolf now, and wake with the pack."
    picks = 0
    optional = True
    hour = Hour.JOIN
    first_night_only = True
    becomes = "werewolf"
    weight = -3

    def act(self, game: Moot, me: Seat) -> None:
        game.change_role(me, self.becomes)
