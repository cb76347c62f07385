"""Game Master of the boxed Wolves of Mercia."""

from controller.games.mercia import words as mercia
from controller.games.mercia.box import words
from controller.games.mercia.box.counters import NightCounters
from controller.games.mercia.box.descriptions import describe
from controller.games.mercia.box.menus import BoxMenus, Declare, give
from controller.games.mercia.box.pages import BoxPages
from controller.games.mercia.box.recap import BoxTeller
from controller.games.mercia.box.victory import Claim, Victory
from controller.games.mercia.counting import DONE, DUSK, TAKING_TURN, CountingModerator
from controller.games.mercia.descriptions import TRACK_AT
from controller.match.playback import Playback
from controller.moderating.choices import SCAN
from controller.moderating.moderator import NotModerated
from controller.moderating.parts import TableParts
from controller.seats.pages import Note
from controller.table.lights import Glow
from controller.table.prompt import Answerers, Option, Prompt, Reply, Style, next_key
from controller.wording import evening, screens, sharing
from controller.wording.line import SILENCE, Line
from engine.events import Began, Died, Ended, Event, Left, PhaseBegan
from engine.game import NO, YES, Turn
from engine.mercia.board import RITUAL, ROUNDS
from engine.mercia.box.commands import Done, MarkDead
from engine.mercia.box.events import BoxChanged, BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.mercia.box.view import BoxView
from engine.mercia.events import CurfewSet, SetUp, TrackSet
from engine.messages import Message

_DAWN = Message("Dawn. Tell the table what the night has changed.")
_TURN_TEXT = Message(
    "Your turn. Act with your cards, then press Yes.", phones="Your turn. Act with your cards, then tap Done."
)
_READY_TEXT = Message(
    "Check your count. Press Yes when you are ready for the night.",
    phones="Check the count on your Secret. Are you ready for the night?",
)
HANDS_OFF = Message("Drum on the table as cover. Touch this phone only on your own count.")


class BoxModerator(CountingModerator[BoxView]):
    pages_class = BoxPages
    teller_class = BoxTeller
    sharers_at_dusk = sharing.LAY_IT_OPEN
    _reader_missed = False
    # Of several who answer together, the first alone is asked what follows.
    _speaker: tuple[int, ...] = ()

    def __init__(self, play: Playback, parts: TableParts) -> None:
        super().__init__(play, parts)
        self._menus = BoxMenus(self)
        self._victory = Victory(self, self._menus)

    def plays(self, seat: int, view: BoxView) -> bool:
        """The dead may be Phantoms, or be marked alive again."""
        return True

    def may_moderate(self, seat: int) -> bool:
        """The table knows no Secrets, so a Phantom could learn nothing."""
        return bool(self.public.seats) and seat not in self.public.living

    @property
    def dark(self) -> bool:
        """A declaration, or the end of Night five, wakes everybody although no day dawns."""
        turn = self.match.game.turn
        woken = self.public.declared or self._victory.pending or (turn and turn.kind == "winners")
        return super().dark and not woken

    @property
    def _scans(self) -> bool:
        """Whether these players use the reader. With no word of the deal, as in an older game, they may."""
        return self._victory.can_scan and self.match.setup.table.get("way", SCAN) == SCAN

    def rewind(self) -> None:
        self._victory.pending = None
        super().rewind()

    # Events.

    async def narrate(self, event: Event) -> None:
        table = self.table
        match event:
            case SetUp():
                given = (line for card, line in words.HAND_OVER.items() if card in event.villagers)
                await table.say(sum(given, SILENCE) + words.RITUALS(few=self.public.lengths[RITUAL]))
                await table.say(words.OR_SCAN if self._scans else SILENCE)
            case PhaseBegan(night=True):
                self.display.set_status(DUSK)
                self.show()
            case PhaseBegan():
                table.set_night(False)
                self.display.set_status(_DAWN if event.number > 1 else "")
                self.show()
                self._at_dawn = event.number > 1
                await table.say(mercia.dawn(event.number))
            case BoxRuled():
                self.display.set_status(self.logged(event))
                await table.say(self._news(event))
            case Ended():
                await self._ending(event)
            case _:
                self.show()
                if isinstance(event, Died) and not table.night:
                    self.spotlight(event.seat, Glow.FAST)
                await table.say(self._news(event))

    async def _ending(self, ending: Ended) -> None:
        await self.open_ending(ending)
        line = words.WINNERS(seats=ending.winners) if ending.winners else words.NO_WINNER
        upheld = any(isinstance(event, BoxRuled) and event.stands for event in self.public.told)
        why = Message("The host has ruled that the victory stands.")
        if not upheld and self.public.night and self.public.round == ROUNDS:
            why = Message("Five nights have passed.")
        await self.tell_ending(line, screens.winners(ending.winners, self.play.names), why, ending.winners)

    def _news(self, event: Event) -> Line:
        match event:
            case Left():
                return mercia.LEFT(seat=event.seat)
            case Died(cause="marked"):
                return describe(event).for_speech(self.cards)(villager=self.villager(event.seat))
            case BoxRevived() | BoxRuled() | BoxWinner() | CurfewSet():
                return describe(event).for_speech(self.cards)
            case TrackSet() if not self.public.night:
                return TRACK_AT(track=event.track, few=event.value)
            case Began() | Died() | TrackSet() | BoxChanged() | BoxTurnEnded():
                return SILENCE  # The lamps show it, or another line tells it.
        raise NotModerated(event)

    def undo_line(self, step: Event) -> Line:
        match step:
            case BoxTurnEnded():
                return mercia.UNDO_TURN(seat=step.seat)
            case BoxChanged():
                return words.UNDO_CHANGE
            case BoxWinner():
                return words.UNDO_WINNER(seat=step.seat)
        return super().undo_line(step)

    # Turns.

    async def close_eyes_again(self) -> None:
        """The night waits until all are ready, since the last turn may have left cards to resolve."""
        if self._ready_for == self.public.round or self.count_under_way():
            return await self._close_eyes(words.STILL_NIGHT)
        if reply := await self._wait_until_ready():
            return await self._victory.hear(Claim(reply))
        self._ready_for = self.public.round
        self.narrator.prepare(mercia.COUNT(count=1))
        cover = words.TAP_AS_COVER if self.roster.has_screens else SILENCE
        return await self._close_eyes(words.NIGHTFALL + cover)

    async def _close_eyes(self, line: Line) -> None:
        self._ask_for_no_taps()
        try:
            await self.close_eyes(line)
        finally:
            self.display.clear_notes()

    def _ask_for_no_taps(self) -> None:
        """A phone with nothing to show asks for taps as cover. Here they could move the next track."""
        self.display.clear_notes()
        for seat in self.roster.without_keys:
            self.display.set_note(seat, Note(HANDS_OFF))

    async def _wait_until_ready(self) -> Reply | None:
        """Until all the living have said so, or the host has. Gives a declaration, if one comes first."""
        table, shared, living = self.table, self.roster.shared, tuple(self.public.living)
        ready = Option(YES, screens.READY, help=DUSK)
        prompt = Prompt("box-ready", Style.KEYS, living, (ready,), text=_READY_TEXT, goes_round=True)
        go_on, line = next_key("all-ready"), words.ONE_READY if shared else words.ALL_READY
        self.display.set_status(DUSK)
        self.narrator.start(line)
        with table.asking(prompt, go_on, *self._victory.prompts()):
            done = table.taken(prompt)

            def reminder() -> Line:
                return line if shared else evening.STILL_READING(seats=[s for s in living if s not in done])

            while reply := await table.wait_with_reminders(reminder, lambda: len(done) == len(living)):
                if reply.prompt is not prompt or shared:
                    return None if reply.prompt in (prompt, go_on) else reply
                table.show_taken(prompt, {reply.seat: YES})
        return None

    async def run_turn(self, turn: Turn) -> None:
        if turn.kind == "winners":
            await self._victory.after_night_five()
        elif self.public.declared or self._victory.pending:
            await self._victory.hear(self._victory.pending)
        elif turn.kind in ("nightfall", "count"):
            await self._count(turn)
        else:
            turns = {"day": self._day_turn, "deaths": self._deaths, "tracks": self._tracks}
            await turns.get(turn.kind, super().run_turn)(turn)

    async def _day_turn(self, turn: Turn) -> None:
        table = self.table
        if self._at_dawn:
            self._at_dawn = False
            phantoms = (
                self.match.setup.options.get("phantoms") and len(self.public.living) < self.public.seats
            )
            await table.say((words.PHANTOMS if phantoms else SILENCE) + words.CHECK_SECRET)
        if self._scans and self._reader_missed != (not self.faults.reader_works):
            self._reader_missed = not self._reader_missed
            await table.say(words.NO_READER if self._reader_missed else SILENCE)
        self.spotlight(turn.seat)
        self.set_status(TAKING_TURN, turn.seat)
        keys = (Option(YES, DONE), Option(NO, Message("menu", phones="Menu: douse, tracks, deaths, Curfew")))
        prompt = Prompt("box-turn", Style.KEYS, (turn.seat,), keys, text=_TURN_TEXT)
        match await self._ask(words.TURN(seat=turn.seat, villager=self.villager(turn.seat)), prompt):
            case "yes":
                give(self.match, Done())
            case "no":
                self.set_status(Message("{who} is telling the table what has changed."), turn.seat)
                command = await self._menus.day(turn.seat)
                if isinstance(command, Declare):
                    await self._victory.hear(Claim(Reply(prompt, turn.seat, YES)))
                elif command is not None:
                    give(self.match, command)

    async def _deaths(self, turn: Turn) -> None:
        line, text = words.WHO_DIED, Message("Did anyone die in the night?")
        deaths = (it for it in self.public.this_phase() if isinstance(it, Died) and it.cause == "marked")
        if marked := [self.pages.short_name(it.seat) for it in deaths]:
            line = words.WHO_ELSE_DIED
            text = Message("Did anyone else die in the night, besides {who}?")(who=marked)
        match await self._ask(line, self._yes_or_no("box-died", text)):
            case "no":
                give(self.match, Done())
            case "yes" if seat := await self._menus.seat(words.WHO, self.public.living, self._speaker):
                give(self.match, MarkDead(seat))

    async def _tracks(self, turn: Turn) -> None:
        line = self.state_of_tracks() + words.TRACKS_RIGHT
        match await self._ask(line, self._yes_or_no("box-tracks", Message("Are the tracks right?"))):
            case "yes":
                give(self.match, Done())
            case "no" if (move := await self._menus.track(self._speaker)) is not None:
                give(self.match, move)

    def _yes_or_no(self, kind: str, text: Message) -> Prompt:
        self.display.set_status(_DAWN)
        self.show()
        keys = (Option(YES, screens.VOTE_YES), Option(NO, screens.VOTE_NO))
        return Prompt(kind, Style.KEYS, self.roster.all, keys, text=text, answerers=Answerers.ANY_ONE)

    async def _ask(self, line: Line, prompt: Prompt) -> str:
        """Nothing, if somebody has declared victory instead."""
        reply = await self.table.ask(line, prompt, *self._victory.prompts())
        if reply.prompt is prompt:
            self._speaker = () if reply.seat in self.roster.without_device else (reply.seat,)
            return str(reply.value)
        await self._victory.hear(Claim(reply))
        return ""

    async def _count(self, turn: Turn) -> None:
        limit = self.call_count(turn)
        # The table does not know who is awake, and the board is there for whoever is.
        self.observer.eyes(self.roster.all)
        if self.parts.phones:
            self.parts.phones.passing.lay_open()
        self._ask_for_no_taps()
        with limit as closes, self.night_turn_until(closes), NightCounters(self, turn.count) as counters:
            with self.table.asking(*self._victory.prompts()):
                reply = await self.table.wait(closes)
            counters.close()
            if reply is None:
                self._ask_for_no_taps()
                await self.end_count(turn, closes)
        if reply is None:
            self.match.close()
        else:
            await self._victory.hear(Claim(reply, turn.count))
