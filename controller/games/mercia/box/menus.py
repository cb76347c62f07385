"""The menus by which players tell the table what has happened in a boxed game."""

from collections.abc import Iterable, Sequence

from controller.games.mercia.box import words
from controller.games.mercia.facts import track_at
from controller.games.mercia.words import COUNT
from controller.match.match import Match
from controller.moderating.moderator import Moderator
from controller.table.prompt import Answerers, Option, Prompt, Style
from controller.wording.evening import SEAT
from controller.wording.line import Line
from engine.events import Seat, Value
from engine.game import BACK
from engine.mercia.board import COUNTS, FIRE
from engine.mercia.box.commands import (
    Change,
    Command,
    Douse,
    MarkAlive,
    MarkDead,
    MoveTrack,
    SetCurfew,
    encode,
)
from engine.mercia.box.view import BoxView
from engine.messages import Message, Text


class Declare:
    """The player would declare victory, which is heard before the rules are told anything."""


def give(match: Match, command: Command) -> None:
    """Tell the rules what has happened on the board."""
    match.answer(match.game.questions[0].number, 1, encode(command))


def item(value: Value, speech: Line, help: Text = "") -> Option:
    return Option(value, speech.as_label(), speech=speech, help=help)


class BoxMenus:
    """Each gives a command for the engine, or nothing if the player goes back."""

    def __init__(self, moderator: Moderator[BoxView]) -> None:
        self._moderator, self._table, self._roster = moderator, moderator.table, moderator.roster

    async def day(self, seat: Seat) -> Command | Declare | None:
        seats, view = (seat,), self._moderator.public
        helps = {"douse": track_at(view, FIRE)}
        options = [item(it, line, helps.get(it, "")) for it, line in words.MENU_ITEMS.items() if it != BACK]
        match await self.pick("box-menu", words.MENU, options, seats):
            case "track":
                return await self.track(seats)
            case "life" if other := await self.seat(
                words.WHOSE_LIFE, self._moderator.match.game.present(), seats
            ):
                return MarkDead(other) if other in view.living else MarkAlive(other)
            case "curfew":
                counts = [item(count, COUNT(count=count)) for count in COUNTS]
                count = await self.pick("box-curfew", words.WHICH_COUNT, counts, seats)
                return SetCurfew(int(count)) if count else None
            case "douse":
                return Douse()
            case "declare":
                return Declare()
        return None

    async def track(self, seats: tuple[Seat, ...]) -> MoveTrack | None:
        view = self._moderator.public
        tracks = [item(name, words.TRACK(track=name), track_at(view, name)) for name in view.board.tracks]
        if not (track := await self.pick("box-track", words.WHICH_TRACK, tracks, seats)):
            return None
        changes = [item(how, line) for how, line in words.CHANGES.items()]
        how = await self.pick("box-change", words.HOW, changes, seats, text=track_at(view, str(track)))
        return MoveTrack(str(track), Change(how)) if how else None

    async def seat(
        self,
        line: Line,
        among: Iterable[Seat],
        seats: tuple[Seat, ...] = (),
        none: Line | None = None,
        title: Text = "",
    ) -> Seat:
        name, living = self._moderator.name, self._moderator.public.living
        options = [
            Option(
                seat, name(seat), seat, SEAT(seat=seat), "" if seat in living else Message("Marked as dead")
            )
            for seat in among
        ]
        return int(await self.pick("box-seat", line, options, seats, none, title=title) or 0)

    async def pick(
        self,
        kind: str,
        line: Line,
        options: Sequence[Option],
        seats: tuple[Seat, ...] = (),
        none: Line | None = None,
        text: Text = "",
        title: Text = "",
    ) -> Value:
        """With no `seats`, anybody may answer. The last choice, `none`, is a way out, and gives "".

        If `none` is silence, there is no way out. With a `title`, the line is said as it is.
        """
        way_out = words.MENU_ITEMS[BACK] if none is None else none
        options = (*options, item(BACK, way_out)) if way_out else tuple(options)
        # A way out with a name of its own is an answer, which a phone should not take for Back.
        back = BACK if none is None else None
        prompt = Prompt(
            kind,
            Style.PICK,
            seats or self._roster.all,
            options,
            title or line.form(False, False),
            text,
            back=back,
            answerers=Answerers.ANY_ONE,
        )
        if len(seats) == 1 and not (title or self._roster.shared):
            line = SEAT(seat=seats[0]) + line  # Every phone captions it, so it says whom it is for.
        chosen = await self._table.pick(line, prompt, self._roster.has_screens)
        return "" if chosen == BACK else chosen
