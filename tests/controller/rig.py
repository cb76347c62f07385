"""A simulated table for tests: press, wait, and check what was said, lit and shown."""

from functools import cached_property

from controller.config.settings import Pace, Settings
from controller.storage import Store, Tag
from controller.table.prompt import HOST, Style
from engine.catalogues import NO_PACKS
from engine.game import YES
from hardware.phones.messages import Answer, Pause
from hardware.signals import Key
from sim.cards import uid_of
from sim.clock import VirtualLoop
from sim.phones.text import HELD
from sim.plan import PHONES, PODS, Plan
from sim.table import SimTable
from tests.controller.hearing import Speech, describe, recogniser

# Wolves at 1 and 2, and the Seer at 3. With eight seats the first night has a kill.
EIGHT = ("werewolf", "werewolf", "seer", *["villager"] * 5)
MERCIA = ("knight:werewolf", "bishop:cultist", "inquisitor:cultist", "artist:sinner", "noble:arsonist")
QUICK = Settings(pace=Pace(count=8))


class Rig:
    """Bots and a simulated host press the keys, until a test sends them away."""

    def __init__(
        self, plan, settings=QUICK, store=None, cards=NO_PACKS, speaker=None, tagged=True, table=SimTable
    ):
        self.loop = VirtualLoop()
        self.store = store or Store.open(None, threaded=False)
        self.sim = table(plan, self.store, settings, cards, speaker)
        self.records = []
        self.speeches = []
        self.sim.trace(self._record)
        self._listen_to(self.sim.speaker)
        self.evening = self.loop.create_task(self.sim.run(tagged))
        self._mark = 0

    def _listen_to(self, speaker):
        play = speaker.say

        def say(clips):
            self.speeches.append(Speech.of(self.loop.ms, clips))
            play(clips)

        speaker.say = say

    def _record(self, record):
        self.records.append(record)
        if record["kind"] == "say":
            self.speeches[-1].caption = record["text"]

    def close(self):
        self.loop.close()
        self.store.close()

    # Who presses.

    def without_bots(self):
        self.sim.audience.members.remove(self.sim.players)
        self.loop.call(lambda: [self.sim.players.closed(prompt) for prompt in self.sim.prompts])
        return self

    def without_host(self):
        self.sim.host.wishes.clear()
        self.sim.host.takes_handset = False
        return self

    # Time.

    def wait(self, seconds):
        self.loop.advance(round(seconds * 1000), self.evening.done)
        self._check()

    def until(self, condition, seconds=3 * 3600):
        """A condition, the kind of a prompt, or a phase such as `night 2`."""
        if isinstance(condition, str):
            name = condition
            condition = (
                (lambda: self.phase == name) if name[-1].isdigit() else (lambda: self.sim.asking(name))
            )
        reached = self.loop.advance(seconds * 1000, lambda: self.evening.done() or bool(condition()))
        self._check()
        assert reached and condition(), f"it never came to that; the last lines were {self.lines[-4:]}"
        return condition()

    def hear(self, line, seconds=600, **values):
        """Wait until a line is said, counting from the last that was waited for. See `recogniser`."""
        holds = recogniser(line, **values)

        def reached():
            while self._mark < len(self.speeches) and not holds(self.speeches[self._mark]):
                self._mark += 1
            return self._mark < len(self.speeches)

        self.loop.advance(seconds * 1000, lambda: self.evening.done() or reached())
        self._check()
        assert reached(), f"{describe(line)} {values} was never said; the last lines were {self.lines[-4:]}"
        self._mark += 1

    def _check(self):
        if self.evening.done():
            self.evening.result()

    # Hands.

    def do(self, deed):
        return self.loop.call(deed)

    def settle(self):
        """Wait until the open prompts take answers, as somebody who listens to the question does."""
        self.wait(max([0, *(prompt.settles_at - self.loop.ms for prompt in self.sim.prompts)]) / 1000)

    def tap(self, seat, key, ms=60, hasty=False):
        if not hasty:
            self.settle()
        if self.has_phone(seat):
            self._touch_for_key(seat, Key(key), ms)
        else:
            self.do(lambda: self.sim.hands.tap(seat, Key(key), ms))
        self.wait(ms / 1000 + 0.08)

    def press(self, seat, key):
        self.do(lambda: self.sim.hands.press(seat, Key(key)))

    def release(self, seat, key):
        self.do(lambda: self.sim.hands.release(seat, Key(key)))

    def hold_both(self, seat):
        self.settle()
        if self.has_phone(seat):
            return self.answer(seat, self._asked(seat, Style.BOTH).kind)
        self.do(lambda: self.sim.hands.tap(seat, Key.NO, 900))
        return self.tap(seat, "yes", 900)

    def next(self):
        if self.sim.plan.host_has_page:
            menu = next(prompt for prompt in self.sim.prompts if prompt.style is Style.MENU)
            self.menu(menu.kind, menu.offered(HOST).value)
        else:
            self.tap(None, "next")

    def pause(self):
        if self.sim.plan.host_has_page:
            self.send(self.host_page, Pause())
        else:
            at_night = self.sim.hands.host and self.sim.screens.public(brief=True).night
            self.tap(None, "pause", 1600 if at_night else 60)

    def menu(self, kind, value):
        prompt = self.until(kind, 600)
        assert value in [option.value for option in prompt.options]
        if self.sim.plan.host_has_page:
            self.settle()
            self.send(self.host_page, Answer(self.host_page.ask_for(prompt).number, value))
            return
        while prompt.offered(HOST).value != value:
            self.pause()
        self.next()

    def from_the_menu(self, choice):
        self.pause()
        self.menu("pause", choice)

    def pick(self, seat, kind, value):
        prompt = self.until(
            lambda: next((p for p in self.sim.prompts if p.kind == kind and seat in p.seats), None)
        )
        self.wait(0.1)
        assert value in [option.value for option in prompt.options]
        if self.has_phone(seat):
            return self.answer(seat, kind, value)
        while prompt.offered(seat).value != value:
            self.tap(seat, "right" if self.sim.hands.kind(seat) == PODS else "no")
        return self.tap(seat, "yes")

    def scan(self, card, copy=1):
        self.wave(uid_of(Tag(card, copy)))

    def wave(self, uid):
        self.do(lambda: self.sim.hands.wave(uid))
        self.wait(1.2)

    def accuse(self, accuser, accused):
        self.until("accuse")
        self.tap(accuser, "yes", 800)
        self.pick(accuser, "nominate", accused)

    def put_on_trial(self, accuser, accused, seconder):
        """Up to the end of the defence."""
        self.accuse(accuser, accused)
        for kind, seat in (("second", seconder), ("defend", accused)):
            self.until(kind)
            self.tap(seat, "yes")

    def lynch(self, accuser, accused, seconder, ayes):
        self.put_on_trial(accuser, accused, seconder)
        self.until("vote")
        self.wait(0.1)
        for seat in ayes:
            self.tap(seat, "yes")

    # Phones. `tap`, `hold_both`, `pick`, `screen` and `peek` serve them too.

    def has_phone(self, seat):
        return seat is not None and self.sim.hands.kind(seat) == PHONES

    def phone(self, seat):
        """A `SimPage`. Its `screen` is the SeatPage that it was last sent."""
        return self.sim.hands.page(seat)

    def new_phone(self, number):
        """A phone that was not there at the start, with the page open. Number it above the seats."""
        page = self.sim.phones.page(number)
        self.do(page.open)
        self.wait(0.1)
        return page

    @cached_property
    def host_page(self):
        return self.sim.host.page or self.open_page(self.sim.phones.host_page)

    @cached_property
    def board_page(self):
        return self.open_page(self.sim.phones.board_page)

    def open_page(self, make):
        self.wait(0.01)
        page = self.do(make)
        self.wait(0.01)
        return page

    def send(self, page, message):
        self.do(lambda: page.send(message))
        self.wait(0.1)

    def answer(self, seat, kind, value=YES):
        """Wait until the seat's phone shows a prompt of this kind, and answer it."""
        page = self.phone(seat)
        ask = self.until(lambda: next((it for it in page.asks if it.kind == kind and seat in it.seats), None))
        self.settle()
        self.do(lambda: self.sim.hands.touch(seat, Answer(ask.number, value)))
        self.wait(0.14)

    def _asked(self, seat, *styles):
        asked = [it for it in self.sim.prompts if it.style in styles and seat in it.seats]
        return min(asked, key=lambda prompt: prompt.aside, default=None)

    def _touch_for_key(self, seat, key, ms):
        """What a phone's player does where another would press Yes or No."""
        hands, keys = self.sim.hands, self._asked(seat, Style.KEYS)
        if key is Key.YES and ms >= 600 and (hold := self._asked(seat, Style.HOLD)):
            self.do(lambda: hands.answer(seat, hold, YES))
        elif keys and (options := keys.options[key is Key.NO :]):
            self.do(lambda: hands.answer(seat, keys, options[0].value))
        elif key is Key.YES and seat > len(hands.numbers):
            self.do(lambda: hands.sit(seat))

    # Eyes and ears.

    def of_kind(self, kind):
        return [record for record in self.records if record["kind"] == kind]

    @property
    def lines(self):
        return [record["text"] for record in self.of_kind("say")]

    @property
    def phase(self):
        return next((record["name"] for record in reversed(self.records) if record["kind"] == "phase"), "")

    @property
    def lit(self):
        return self.sim.centre.lit

    @property
    def ring(self):
        return {int(lamp[5:]) for lamp in self.lit if lamp.startswith("seat-")}

    def flashing(self):
        """The seats whose lamps go on and off in the next 0.6 s."""
        seen = []
        for _ in range(12):
            self.wait(0.05)
            seen.append(self.ring)
        return set.union(*seen) - set.intersection(*seen)

    def times_of(self, line, **values):
        """When a line was said, each time. See `recogniser` for the ways to name one."""
        holds = recogniser(line, **values)
        return [speech.t for speech in self.speeches if holds(speech)]

    def heard(self, line, **values):
        return bool(self.times_of(line, **values))

    def just_said(self, *lines):
        """Whether these were the last things said, in this order."""
        checks, last = [recogniser(line) for line in lines], self.speeches[-len(lines) :]
        return len(last) == len(lines) and all(holds(it) for holds, it in zip(checks, last, strict=True))

    def screen(self, seat):
        return self._shown(seat).partition(HELD)[0].strip()

    def _shown(self, seat):
        shown = (
            record
            for record in reversed(self.records)
            if record["kind"] == "screen" and record["seat"] == seat
        )
        return " ".join(next(shown)["text"].split())

    def peek(self, seat, page=0):
        """What shows while the card is held: one page on a pod, and all of them on a phone."""
        if self.has_phone(seat):
            return self._shown(seat).partition(HELD)[2].strip()
        self.press(seat, "no")
        self.wait(0.5)
        for _ in range(page):
            self.tap(seat, "right")
        text = self.screen(seat)
        self.release(seat, "no")
        self.wait(0.1)
        return text


def plan(deal=EIGHT, **more):
    game = "mercia" if ":" in deal[0] else "werewolf"
    defaults = {"game": game, "table": "pods" if game == "mercia" else "buttons", "bots": "pass", "seed": 1}
    return Plan(seats=len(deal), deal=deal, **defaults | more)
