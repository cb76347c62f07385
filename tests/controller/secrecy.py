"""The secrecy rules, checked at the devices: the speaker, the lamp chips, each pod's pixels and lamp, the
reports sent to each set of buzzers, and the bytes to the pixel string and on each socket.

Two evenings are played that differ only in who holds which secret, or in one seat's ballots or picks. What
a seat could perceive must be the same in both, to the millisecond, until the rules tell that seat something
different.
"""

import zlib
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import chain, cycle, zip_longest
from random import Random

from controller.config.settings import Pace, Settings
from controller.match.playback import BEAT_MS
from controller.table.observer import Observer
from controller.table.prompt import Style
from engine.chance import Chance
from engine.events import Ended
from engine.game import MOST_SEATS
from engine.games import rules_for
from hardware import clock
from hardware.phones.messages import SetStepping, SharePhone
from hardware.signals import Key
from hardware.strip.layout import RING
from sim.plan import PHONES, PODS, Plan
from sim.speaker import SilentSpeaker
from tests.controller.rig import Rig

NEVER = float("inf")
# By then, a frame that was written to the pixel string has arrived.
FRAME_MS = 12


class Microphone(SilentSpeaker):
    def __init__(self):
        super().__init__()
        self.heard = []

    def say(self, clips):
        self.heard.append((clock.now(), [clip.name for clip in clips]))

    def hush(self):
        self.heard.append((clock.now(), "hush"))

    def bed(self, sound):
        self.heard.append((clock.now(), sound))


class Evening(Observer):
    """One side of the comparison. `told` is what the rules told each seat; seat 0 is everybody."""

    def __init__(self, plan, settings, languages=("",)):
        self._languages = languages
        self.speaker = Microphone()
        self.rig = Rig(plan, settings, speaker=self.speaker)
        self.told, self.pods, self.lamps = defaultdict(list), defaultdict(list), []
        self.ring_is_private = False
        self.rig.sim.watch(self)
        self.rig.sim.centre.on_lamps = self._lamps
        self.strip, self._private_frame_until = [], 0
        self.rig.sim.centre.usb.wled.on_write = self._to_strip
        for seat in plan.numbers_of(PODS):
            self.rig.sim.pods.on_screen = self._pod
            self.rig.loop.create_task(self._fidget(seat))
        self.sets = defaultdict(list)
        if self.rig.sim.handsets:
            self.rig.sim.handsets.outputs.append(lambda n, report: self.sets[n].append((clock.now(), report)))
        # By each socket's name, and the seat that holds it.
        self.sockets = defaultdict(list)
        if self.rig.sim.phones:
            self._tap_wires(plan)
        if plan.moderator:
            # A night that is stepped through is timed by somebody who knows the secrets.
            self.rig.send(self.rig.sim.host.page, SetStepping(False))

    def follow_choices(self, seat, kinds, contrary):
        """Count a phone's own answers to these kinds of prompt among what it knows. Perhaps give others."""
        answer = self.rig.sim.hands.answer

        def choose(its_seat, prompt, value):
            if its_seat == seat and prompt.kind in kinds:
                others = [it.value for it in prompt.options if not it.barred and it.value != value]
                value = others[0] if contrary and others else value
                self.told[seat].append((clock.now(), value))
            answer(its_seat, prompt, value)

        self.rig.sim.hands.answer = choose

    def share_phones(self, shares):
        """Seat others at each of these seats' phones. Its screens then count for whoever is holding it.

        To take a phone unasked is a deed that all can see, and tells them apart as a public event does.
        """
        rig, reach = self.rig, self.rig.sim.sharers.reach

        def reach_in_sight(seat):
            if not rig.phone(seat).screen.shared.called:
                for told in self.told.values():
                    told.append((clock.now(), (seat, clock.now())))
            reach(seat)

        def shown(name, page, on_screen):
            on_screen()
            holder = page.screen.shared.holder if page.screen.shared else 0
            self._carried((f"{name} as {holder}", holder), page.sent)

        rig.until(lambda: rig.sim.hands.seated == rig.sim.plan.seats)
        for at, seats in shares.items():
            rig.send(rig.host_page, SharePhone(seats, at))
        rig.sim.sharers.reach = reach_in_sight
        for number in (*shares, *chain(*shares.values())):
            page = rig.sim.phones.page(number)
            page.on_message = lambda text: None
            page.on_screen = partial(shown, f"phone {number}", page, page.on_screen)

    def _tap_wires(self, plan):
        rig = self.rig
        pages = {(f"phone {seat}", seat): rig.sim.phones.page(seat) for seat in plan.numbers_of(PHONES)}
        pages |= {
            ("board", 0): rig.board_page,
            ("host", 0): rig.open_page(rig.sim.phones.host_page) if plan.moderator else rig.host_page,
            ("stranger", 0): rig.new_phone(max(20, plan.seats + 1)),
        }
        pages |= {("moderator", 0): rig.sim.host.page} if plan.moderator else {}
        for (name, page), language in zip(pages.items(), cycle(self._languages)):
            page.language = language
            if language and page.connected:
                rig.do(page.open)
            page.on_message = partial(self._carried, name)

    def _carried(self, name, text):
        self.sockets[name].append((clock.now(), zlib.crc32(text)))

    def event(self, event):
        for seat in range(MOST_SEATS + 1) if event.to is None else event.to:
            self.told[seat].append((clock.now(), event))

    def opened(self, prompt):
        if prompt.question is not None and prompt.private:
            for seat in prompt.seats:
                self.told[seat].append((clock.now(), (prompt.kind, prompt.question.options)))
        if prompt.kind.startswith("own-") or prompt.card:
            # They have read their real cards.
            for seat in prompt.seats:
                self.told[seat].append((clock.now(), self.rig.sim.dealt.hands[seat]))

    def eyes(self, awake):
        # On buttons the ring is the night's screen while a turn runs, when only the awake can see it.
        self.ring_is_private = not self.rig.sim.plan.has_screens and self._public().night

    def _public(self):
        return self.rig.sim.screens.public(brief=True)

    def _only_the_awake_see_the_ring(self):
        return self.ring_is_private and self._public().closes_at is not None

    def _to_strip(self, data):
        """On a night when the ring is the screen, a frame counts only if its public part has changed."""
        if data.startswith(b"Ada") and self._only_the_awake_see_the_ring():
            data = data[:6] + bytes(3 * len(RING)) + data[6 + 3 * len(RING) :]
            self._private_frame_until = clock.now() + FRAME_MS
        frames = (sent for _, sent in reversed(self.strip) if sent.startswith(b"Ada"))
        if not (self.ring_is_private and data == next(frames, None)):
            self.strip.append((clock.now(), data))

    def _lamps(self, lit):
        in_turn = self._only_the_awake_see_the_ring() or clock.now() < self._private_frame_until
        lit = {lamp for lamp in lit if not (in_turn and lamp.startswith("seat-"))}
        if not self.lamps or self.lamps[-1][1] != lit:
            self.lamps.append((clock.now(), lit))

    def _pod(self, seat):
        pods = self.rig.sim.pods
        self.pods[seat].append((clock.now(), (zlib.crc32(pods.pixels(seat)), pods.lamp(seat))))

    async def _fidget(self, seat):
        """A nosy player, who pages through all that their pod will show, by day and by night."""
        sim, random = self.rig.sim, Random(seat)
        while True:
            await clock.sleep(random.randint(20_000, 60_000))
            peeking = random.random() < 0.5
            for key in (Key.NO, Key.RIGHT, Key.RIGHT) if peeking else (Key.RIGHT, Key.YES, Key.NO, Key.NO):
                asked = any(seat in each.seats and each.style is not Style.BOTH for each in sim.prompts)
                if self.told[0] and not asked:
                    sim.hands.tap(seat, key, 1000 if peeking and key is Key.NO else 60)
                await clock.sleep(350)


def first_difference(one, other, with_time=True):
    for mine, theirs in zip_longest(one, other, fillvalue=(NEVER, None)):
        if mine != theirs if with_time else mine[1] != theirs[1]:
            return min(mine[0], theirs[0])
    return NEVER


def two_deals(game, seats, seed, options):
    """The second has two seats' secrets swapped or, for an odd seed, all of them dealt afresh."""
    rules, random = rules_for(game, options), Random(seed)
    deal = rules.deal(seats, Chance(seed)).hands
    hands = [hand.split(":") for hand in deal]
    secret = 0 if game == "werewolf" else 1
    if seed % 2 and game == "mercia":
        return deal, rules.deal_secrets([hand[0] for hand in hands], Chance(seed + 1))
    wolf = next((hand for hand in hands if hand[secret] == "werewolf"), hands[0])
    other = random.choice([hand for hand in hands if hand[secret] != wolf[secret]])
    wolf[secret], other[secret] = other[secret], wolf[secret]
    return deal, tuple(map(":".join, hands))


def leaks(
    game,
    table,
    seats,
    seed,
    bots="random",
    minutes=25,
    options=None,
    choices=None,
    shares=None,
    deeds=None,
    languages=("",),
    **more,
):
    """Return what leaked, and for how many seconds of play the public outputs were compared.

    `options` are rule options, and `more` goes to the plan. With `choices`, which are a seat and some kinds
    of prompt, the deals are the same, and that seat's answers to those differ. With `deeds` they are the same
    too, and that coroutine function is run on one evening alone. It adds to `told` for whoever may know.
    `shares` has the seats that play on each seat's phone. The pages take the `languages` in turn, and the
    table has the first.
    """
    options = ({"phantoms": seed % 3 == 0} if game == "mercia" else {}) | (options or {})
    settings = Settings(
        language=languages[0] or "en", pace=Pace(wolves=12, seer=10, count=8), rules={game: options}
    )
    deals = two_deals(game, seats, seed, options)
    plan = Plan(game, seats, table, bots=bots, seed=seed, **more)
    deals = deals[:1] * 2 if choices or deeds else deals
    one, other = evenings = [Evening(replace(plan, deal=deal), settings, languages) for deal in deals]
    for evening in evenings if choices else ():
        evening.follow_choices(*choices, contrary=evening is other)
    for evening in evenings if shares else ():
        evening.share_phones(shares)

    doing = other.rig.loop.create_task(deeds(other)) if deeds else None

    def told_apart(seat):
        # A result is preceded by a beat, in which it is committed.
        return first_difference(one.told[seat], other.told[seat], with_time=False) - BEAT_MS

    try:
        for _ in range(2 * minutes):
            for evening in evenings:
                evening.rig.wait(30)
            if told_apart(0) < one.rig.loop.ms - 60_000 or one.rig.sim.told_ending:
                break
        assert doing is None or not doing.done() or doing.exception() is None, doing.exception()
        # The recap tells every pick.
        end = next((at for at, event in one.told[0] if isinstance(event, Ended)), one.rig.loop.ms - 1)
        assert not choices or told_apart(choices[0]) < told_apart(0), "the seat never chose otherwise"
        outputs = [("sound", 0, one.speaker.heard, other.speaker.heard), ("lamps", 0, one.lamps, other.lamps)]
        outputs += [("strip", 0, one.strip, other.strip)]
        outputs += [(f"pod {seat}", seat, one.pods[seat], other.pods[seat]) for seat in one.pods]
        outputs += [(f"set {n + 1}", 0, one.sets[n], other.sets[n]) for n in one.sets]
        outputs += [(*name, one.sockets[name], other.sockets[name]) for name in one.sockets]
        found = [
            f"{name} at {at} ms"
            for name, seat, mine, theirs in outputs
            if (at := first_difference(mine, theirs)) < min(told_apart(seat), end)
        ]
        return found, (min(told_apart(0), end) - one.told[0][0][0]) / 1000
    finally:
        for evening in evenings:
            evening.rig.close()
