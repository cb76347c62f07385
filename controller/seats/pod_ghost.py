"""The menu that a dead player's pod has in its Look up: their guess, and the look at every secret."""

from collections.abc import Callable
from typing import NamedTuple

from controller.seats.ghosts import Ghosts, GhostScreen, Suspect
from engine.events import Seat
from engine.messages import Message, Text

TITLE = Message("As a ghost")
_MARKED = Message("WOLF? {name}")


class GhostRow(NamedTuple):
    """`yes` labels the key that does the `deed`. It is empty in a row that cannot be chosen."""

    label: Text
    help: Text
    yes: Text
    deed: Callable[[Ghosts], None]


def ghost_rows(seat: Seat, ghost: GhostScreen) -> list[GhostRow]:
    """The look comes last, so that the cursor never starts on it."""

    def row(it: Suspect) -> GhostRow:
        yes = "" if it.settled else Message("clear") if it.guessed else Message("mark")
        help = (
            Message("This mark stands.") if it.settled else Message("Mark the wolves. The recap scores it.")
        )
        label = _MARKED(name=it.label) if it.guessed else it.label
        return GhostRow(label, help, yes, lambda ghosts: ghosts.guess(seat, it.seat, not it.guessed))

    rows = list(map(row, ghost.suspects))
    if ghost.secrets:
        help = Message("Hold No to see them, after your own card.")
        rows.append(
            GhostRow(Message("Hide every card"), help, Message("hide"), lambda it: it.look(seat, False))
        )
    elif ghost.look_text:
        yes = Message("look") if ghost.may_look else ""
        rows.append(GhostRow(Message("See every card"), ghost.look_text, yes, lambda it: it.look(seat, True)))
    return rows
