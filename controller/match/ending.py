"""An ending, as far as it has been told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import msgspec

from controller.seats.table_view import CardFace
from engine.events import Ended, Seat
from engine.messages import Text, from_json, to_json


@dataclass(frozen=True, eq=False)
class ToldEnding:
    """`ending` is the whole of it. Screens show only the other fields, until all has been told."""

    ending: Ended
    verdict: Text = ""
    why: Text = ""
    winners: frozenset[Seat] = frozenset()
    cards: Mapping[Seat, CardFace] = field(default_factory=dict)

    def stored(self) -> Any:
        return msgspec.to_builtins(self, enc_hook=to_json)

    @classmethod
    def restore(cls, stored: Any) -> Self:
        cards = {
            int(seat): CardFace(**{name: from_json(text) for name, text in face.items()})
            for seat, face in stored["cards"].items()
        }
        ending, winners = msgspec.convert(stored["ending"], Ended), frozenset(stored["winners"])
        return cls(ending, from_json(stored["verdict"]), from_json(stored["why"]), winners, cards)
