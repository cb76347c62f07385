"""A role that picks among cards and leaves the rest to chance. Try it with:

wolfmoot sim --pack examples/mimic.py --option deck=werewolf,werewolf,seer,mimic
"""

from collections.abc import Sequence

from engine.packs import Moot, Role, Seat


class Mimic(Role):
    name = "Mimic"
    effect = "Once, at night, you may try to become a Doctor, a Fox or a Gunner. It works two times in three."
    summary = "The Mimic may try, once, to become a Doctor, a Fox or a Gunner."

    call = "Mimic, open your eyes. You may choose a card to mimic."
    title = "Mimic which card?"
    deed = "tries to mimic a card: {card}"
    result = "You try to mimic a card: {card}."
    cards_offered = 3
    optional = True
    uses = 1
    needs_screens = True

    def cards_to_pick(self, game: Moot, me: Seat) -> Sequence[str]:
        return ("doctor", "fox", "gunner")

    def act(self, game: Moot, me: Seat, card: str) -> None:
        if game.draw("mimicry", ("works", "works", "fails")) == "works":
            game.tell(me, "It has worked. The card is yours from the morning.")
            game.take_card(me, card)
        else:
            game.tell(me, "It has failed.")
