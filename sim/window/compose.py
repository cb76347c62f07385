"""Composes what one viewer may see: from their own screen model, the public one, and the simulated parts."""

from msgspec.structs import asdict, replace

from controller.seats.screens import Ask
from controller.seats.table_view import CardFace
from controller.table.observer import Stage
from controller.table.prompt import HOST, OpenPrompt, Prompt, Style
from controller.wording import screens
from engine.events import Seat
from engine.messages import Message, Text
from engine.view import ONLOOKER
from hardware.board import Colour
from hardware.signals import Key
from sim.handsets.hub import COLOURS
from sim.plan import BUZZERS, PHONES, PODS
from sim.window import words
from sim.window.hints import hint
from sim.window.key_colours import with_colours
from sim.window.keys import KeyPresser
from sim.window.snapshot import Device, Menu, Own, Parts, PhoneLayout, Place, Snapshot, Viewer
from sim.window.watcher import Watcher

# A time limit shows as a bar that empties over this long, in this many steps.
BAR_MS, BAR_STEPS = 20_000, 80
_RED, _UNLIT = (255, 0, 0), (0, 0, 0)

# The heading, while no round is being played.
_STAGES = {
    Stage.LOBBY: Message("Welcome"),
    Stage.JOINING: Message("Taking seats"),
    Stage.BRIEFING: Message("How to play"),
    Stage.DEALING: Message("Dealing"),
    Stage.PLAYING: Message("The deal"),
    Stage.PAUSED: Message("Paused"),
    Stage.ENDING: Message("Game over"),
}
_MENUS = {
    "rematch": Message("What now?"),
    "pause": Message("Paused"),
    "victory": Message("Does it stand?"),
    "players": Message("How many are playing?"),
    "leave": Message("Who is leaving?"),
    "sure-leave": Message("Are you sure?"),
    "sure": Message("Are you sure?"),
}


def compose(watcher: Watcher, viewer: Viewer, now: int, keys: KeyPresser | None = None) -> Snapshot:
    return _Composer(watcher, viewer, now, keys).snapshot()


class _Composer:
    def __init__(self, watcher: Watcher, viewer: Viewer, now: int, keys: KeyPresser | None) -> None:
        self.watcher, self.viewer, self.now, self.keys = watcher, viewer, now, keys
        self.table, self.plan, self.all = watcher.table, watcher.plan, viewer.everything
        # The seat whose knowledge may be shown.
        self.me = viewer.seat if viewer.private else ONLOOKER
        self.blind = not (self.all or watcher.sees(self.me))
        self.public, self.view = watcher.public, watcher.view(ONLOOKER if self.blind else self.me)
        self.log = watcher.read_log(now)
        self.phone = keys.phone if keys and viewer.seat and watcher.device(viewer.seat) == PHONES else None
        self.ask = self._on_phone()
        self.pick = self._pick()
        in_secret = any(prompt.is_secret and not prompt.aside for prompt in self.table.prompts)
        self.keys_show = self.all or not (self.public.night or now < watcher.hide_keys_until or in_secret)

    def snapshot(self) -> Snapshot:
        advice, urgent = hint(self.watcher, self.viewer, self.phone, self.ask)
        lit = self._lit()
        menu = self._menu(self.watcher.host_list()) or (None if self.phone else self.pick)
        if menu is not None and menu.choices[menu.cursor].barred:
            advice = Message("That one cannot be chosen. Move on with {Arrows}.")
        return Snapshot(
            game=self.plan.game,
            public=self.public,
            table=replace(self.view, phase=self._phase()),
            places=tuple(map(self._place, range(1, self.watcher.seats + 1))),
            log=self.log.entries,
            recap=self.watcher.recap,
            parts=Parts(self.plan.reader, self.plan.lamps, not self.plan.host_has_handset),
            lit=lit,
            colours={lamp: colour for lamp, colour in self.table.centre.colours.items() if lamp in lit},
            host_keys=self._down(None),
            reading=any(each.style is Style.SCAN and each.seats for each in self.table.prompts),
            blind=self.blind and self.me != ONLOOKER,
            shared=self.plan.shared,
            own=self._own() if self.viewer.seat else None,
            menu=menu,
            hint=with_colours(advice, self.watcher, self.viewer.seat),
            urgent=urgent,
            left=self._left(),
        )

    def _mine(self, *styles: Style) -> OpenPrompt | None:
        prompt = None if self.blind else self.watcher.asked(self.viewer.seat, *styles)
        return prompt if prompt and self.viewer.may_see(prompt) else None

    def _on_phone(self) -> Ask | None:
        ask = self.phone.ask(self.viewer.seat) if self.phone and not self.blind else None
        return ask if ask and self.viewer.may_see(self.watcher.prompt_of(self.viewer.seat, ask)) else None

    def _pick(self) -> Menu | None:
        """The viewer's own list, on their phone or their keys."""
        if self.phone:
            return self.phone.menu(self.viewer.seat, self.ask)
        return self._menu(self._mine(Style.PICK))

    def _phase(self) -> Text:
        if self.public.stage is Stage.PLAYING and self.view.phase:
            return self.view.phase
        return screens.NIGHT(n=1) if self.public.night else _STAGES[self.public.stage]

    def _left(self) -> float | None:
        prompt = self._mine(Style.PICK, Style.KEYS)
        of_round = self.watcher.closes_at if self.public.awake else None
        deadline = (prompt.deadline or of_round) if prompt else None
        if deadline is None or deadline - self.now > BAR_MS:
            return None
        return max(0, (deadline - self.now) * BAR_STEPS // BAR_MS) / BAR_STEPS

    def _lit(self) -> frozenset[str]:
        if not self.blind:
            return self.table.centre.lit
        # The ring is the night's screen. The tracks move at night only in the boxed game.
        hidden = ("seat-",) if self.me == ONLOOKER else ("seat-", *(track.id for track in self.view.tracks))
        return frozenset(lamp for lamp in self.table.centre.lit if not lamp.startswith(hidden))

    # The seats.

    def _place(self, seat: Seat) -> Place:
        watcher, night, shared = self.watcher, self.public.night, self.plan.shared
        known = self.view.place(seat)
        on_offer = [choice.seat for choice in self.pick.choices] if self.pick else []
        note = Message("accused") if self._accused(seat) else known.note
        remark, shows_until = self.log.remarks.get(seat, ("", 0))
        has_own = seat <= len(self.table.hands.numbers) and not shared
        return Place(
            **asdict(replace(known, card=self._card(seat), role=watcher.role(seat), note=note)),
            name=Message("You") if seat == self.me else screens.name_at(seat, watcher.names),
            taken=has_own or shared,
            human=not self.plan.is_bot(seat) and not shared,
            asleep=night and not self.public.awake and not self._seen_awake(seat),
            dealt=watcher.in_game or bool(watcher.hand(seat)),
            offered=seat in on_offer,
            pointed=self.pick is not None and seat == on_offer[self.pick.cursor],
            called=not night and any(_calls(each, seat) for each in self.table.prompts),
            tokens=watcher.guide.tokens,
            remark=remark if self.now < shows_until and not night else "",
            device=self._device(
                seat, self.keys_show and not shared, has_own and not self.blind, has_own and self.all
            ),
        )

    def _seen_awake(self, seat: Seat) -> bool:
        if self.blind or not self.watcher.guide.knows_cards:
            return False
        awake = self.view.place(seat).awake
        return self.watcher.sees(seat) if self.all or awake is None else awake

    def _card(self, seat: Seat) -> CardFace | None:
        known = self.view.place(seat).card
        if self.view.over and known:
            return known
        return self.watcher.card(seat) if self.all or seat == self.me else known

    def _accused(self, seat: Seat) -> bool:
        turns = (prompt.turn for prompt in self.table.prompts if prompt.kind in ("second", "defend", "vote"))
        return not self.view.over and any(turn is not None and turn.seat == seat for turn in turns)

    def _down(self, seat: Seat | None) -> frozenset[Key]:
        return frozenset(key for whose, key in self.table.hands.down if whose == seat)

    def _device(self, seat: Seat, shows_keys: bool, shows_lamp: bool, shows_pixels: bool) -> Device:
        kind, number = self.watcher.device(seat), self.table.hands.number(seat)
        pods = self.table.pods if kind == PODS else None
        return Device(
            kind,
            self._held(seat, number) if shows_keys else frozenset(),
            self._lamp(kind, number) if shows_lamp else None,
            pods.pixels(number) if pods and shows_pixels else None,
        )

    def _held(self, seat: Seat, number: int) -> frozenset[Key]:
        """A handset's model has the host's keys too, and knows that blue is both No and Right."""
        if (handsets := self.table.handsets) and number in handsets:
            return frozenset(key for key in COLOURS if handsets.held(number, key))
        return self._down(seat)

    def _lamp(self, kind: str, number: int) -> Colour | None:
        pods, handsets = self.table.pods, self.table.handsets
        if kind == BUZZERS and handsets and number in handsets:
            return _RED if handsets.lamp(number) else _UNLIT
        return pods.lamp(number) if kind == PODS and pods else None

    # Before the person at the keyboard.

    def _own(self) -> Own:
        watcher, seat, shared = self.watcher, self.viewer.seat, self.plan.shared
        shown, scan = self.viewer.private or self.all, self._mine(Style.SCAN)
        to_scan = watcher.handed(seat, scan.kind.removeprefix("scan-")) if scan else None
        lit = (shown or shared) and not self.blind
        # A pod's lamp is under its hood, but anybody can see a buzzer's.
        shows_lamp = not self.blind if watcher.device(seat) == BUZZERS else lit
        phone = self.phone.layout(seat, shown, self.ask) if self.phone else None
        return Own(
            seat=seat,
            title=self._own_title(),
            card=(to_scan or watcher.card(seat)) if shown else None,
            hidden=not shown and not shared,
            may_hold_both=self._mine(Style.BOTH) is not None and self.phone is None,
            is_host=self.table.hands.number(seat) == self.table.hands.host != 0,
            to_scan=to_scan,
            device=self._device(seat, not (shared and self.public.night), shows_lamp, lit),
            phone=PhoneLayout(text=words.EYES_CLOSED) if self.phone and self.blind else phone,
        )

    def _own_title(self) -> Text:
        seat = self.viewer.seat
        if not self.viewer.private:
            return Message("The keys press for {who}")(who=screens.name_or_seat(seat, self.watcher.names))
        if role := self.watcher.role(seat):
            return Message("You are {seat}, the {card}")(seat=seat, card=role.name)
        return Message("You are {seat}")(seat=seat)

    def _menu(self, prompt: OpenPrompt | None) -> Menu | None:
        if prompt is None:
            return None
        ask = self.watcher.shown(prompt, self.viewer.seat)
        cursor = self.keys.place(prompt, self.viewer.seat) if self.keys else prompt.place(HOST)
        return Menu(_MENUS.get(ask.kind) or ask.title or words.CHOOSE, ask.choices, cursor)


def _calls(prompt: Prompt, seat: Seat) -> bool:
    """Whether everybody knows that the table waits for this seat. That it has an aside may be a secret."""
    return (
        prompt.seats == (seat,) and not prompt.aside and not (prompt.private and prompt.kind == "aside-menu")
    )
