"""What a human moderator may rule by hand, as their page offers it."""

from typing import NamedTuple

from controller.seats.table_view import CardFace
from engine.messages import Text


class RulingOffer(NamedTuple):
    """`kind` goes to `Moderator.make_ruling`, with the id of one of `cards` if there are any."""

    kind: str
    label: Text
    # What will happen. It may hold secrets, so it is for the moderator alone.
    sentence: Text
    cards: tuple[CardFace, ...] = ()
