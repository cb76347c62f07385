"""Whole evenings, played only by tapping what is in sight, over a network that delays and doubles answers."""

import time
from pathlib import Path
from random import Random

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, press

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Edith")
# By the wall clock. The longest outlasts any turn that has a deadline, at the speeds below.
LAG_MS = [0, 0, 50, 0, 4000, 0, 300]

# The buttons that a finger could land on now, each with its words and its place.
_IN_SIGHT = """() => [...document.querySelectorAll('.table-panel .option, .answering > .actions > button')]
    .filter(it => it.matches('button:not([aria-disabled])'))
    .map(it => {
        it.scrollIntoView({block: 'nearest'});
        const {x, y, width, height} = it.getBoundingClientRect(), at = [x + width / 2, y + height / 2];
        const kind = ['option', 'confirm', 'cover', 'key', 'back'].find(name => it.classList.contains(name));
        return it.contains(document.elementFromPoint(...at)) && {kind, text: it.innerText};
    })"""


class Guest:
    """Knows nothing but what the phone shows. At night it never stops tapping."""

    def __init__(self, evening, name, lag=LAG_MS):
        self.page, self.random, self.cover_taps = evening.join(name), Random(name), 0
        self.page.evaluate(f"{{ {Path(__file__).with_name('bad_network.js').read_text('utf-8')} }}")
        self.page.evaluate("lag => account.lag = lag", lag)

    def tile(self, words):
        return self.page.locator(".table-panel .option", has_text=words)

    def pick(self, words):
        self.tile(words).first.tap()
        self.page.get_by_role("button", name="Confirm").first.tap()

    def tap_something(self):
        buttons = self.page.evaluate(_IN_SIGHT)
        shown = self.page.inner_text(".seat")
        for place in self._wanted({n: it for n, it in enumerate(buttons) if it}, shown):
            at = self.page.evaluate(_PLACE, place)
            self.cover_taps += buttons[place]["kind"] == "cover"
            at and self.page.touchscreen.tap(*at)

    def _wanted(self, buttons, shown):
        def of_kind(kind):
            return [place for place, it in buttons.items() if it["kind"] == kind]

        def labelled(*labels):
            return [place for place, it in buttons.items() if it["text"].strip() in labels]

        if "only cover." not in shown and any(
            it in shown for it in ("Sending", "The table has your answer.", "No reply")
        ):
            return []
        if sends := of_kind("cover") or of_kind("confirm"):
            return sends[:1]
        if tiles := of_kind("option"):
            return labelled("Nobody else") or [self.random.choice(tiles)]
        return (labelled("No") if "die" in shown.partition("?")[0][-40:] else []) or of_kind("key")[:1]

    @property
    def account(self):
        return self.page.evaluate("[account.faults, Object.values(account.outcomes), [...account.shown]]")


_PLACE = """place => {
    const all = [...document.querySelectorAll('.table-panel .option, .answering > .actions > button')];
    const it = all.filter(it => it.matches('button:not([aria-disabled])'))[place];
    it?.scrollIntoView({block: 'nearest'});
    const box = it?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


@pytest.fixture(autouse=True)
def real_deadlines(tmp_path):
    (tmp_path / "settings.toml").write_text("[pace]\ncount = 16\n")


def choose(laptop, value):
    laptop.locator("details", has_text=value).last.locator("summary").click()
    laptop.get_by_role("button", name=value).click()


def play_out(guests, laptop, seconds=540):
    """The host's one part is to say that real cards have been dealt, and to believe whoever says they won."""
    give_up = time.monotonic() + seconds
    while not button(guests[0].page, "Play again").count():
        assert time.monotonic() < give_up, f"it stalled at: {[it.page.inner_text('body') for it in guests]}"
        for guest in guests:
            guest.tap_something()
        if (dealt := button(laptop, "The cards are dealt")).count():
            dealt.click()
        laptop.wait_for_timeout(20)


def check_accounts(guests):
    """Every answer has had a receipt, no page has claimed one too soon, and a late one was shown."""
    for guest in guests:
        guest.page.wait_for_function("() => [...account.sent].every(id => account.outcomes[id])")
        expect(guest.page.locator(".recap .chapter").first).to_be_attached()
    faults, outcomes, shown = zip(*(guest.account for guest in guests), strict=True)
    assert not any(faults), faults
    assert all("taken" in each for each in outcomes) and any(
        "Too late: your last answer did not count." in each for each in shown
    )


def test_werewolf_with_two_wolves_who_pick_at_once(host):
    deal = "werewolf,werewolf,seer,villager,villager,villager,villager,villager"
    # Slowly at first, so that a busy machine has time for three picks in one round.
    evening = host("--speed", 2, "--seed", 1, "--deal", deal)
    guests = [Guest(evening, name, [0]) for name in NAMES]
    laptop, (ada, ben, cleo, *_) = evening.laptop(), guests
    for count in (6, 7, 8):
        press(laptop, "Add a bot")
        expect(laptop.get_by_role("heading", name=f"{count} players")).to_be_visible()
    choose(laptop, "The pace is relaxed.")
    press(laptop, "Start")
    for guest in guests:
        button(guest.page, "Ready").tap()

    expect(ada.page.get_by_role("heading", name="Kill whom?")).to_be_visible()
    ada.pick("Dev")
    ben.pick("Edith")
    expect(ben.tile("Dev")).to_contain_text("Ada")
    ben.pick("Dev")
    expect(ada.tile("Dev")).to_contain_text("Ben")
    expect(ada.page.locator(".table-panel")).to_contain_text("The pack agrees.")
    expect(laptop.locator(".log")).to_contain_text("Dev is found dead.")

    cleo.page.evaluate("account.holdAll()")
    button(cleo.page, "Accuse").tap()
    button(ada.page, "Accuse").tap()
    ada.pick("Edith")
    expect(laptop.locator(".log")).to_contain_text("accuses")
    cleo.page.evaluate("account.letGo()")
    expect(cleo.page.get_by_text("Too late: your last answer did not count.").first).to_be_visible()
    evening.kill()
    evening.start("--speed", "4")
    for guest in guests:
        guest.page.evaluate("lag => account.lag = lag", LAG_MS)
    play_out(guests, laptop)
    check_accounts([guest for guest in guests if guest is not guests[3]])


def test_mercia_with_sleepers_who_never_stop_tapping(host):
    evening = host(
        "--speed", 20, "--seed", 1, "--game", "mercia", "--option", "night=called", "--bot-seats", 2
    )
    guests, laptop = [Guest(evening, name) for name in NAMES[:3]], evening.laptop()
    press(laptop, "Start")
    play_out(guests, laptop)
    check_accounts(guests)
    assert all(guest.cover_taps for guest in guests)


def test_the_boxed_game_with_everybody_answering_at_dawn(host):
    evening = host("--speed", 20, "--game", "mercia-box")
    guests, laptop = [Guest(evening, name) for name in NAMES], evening.laptop()
    choose(laptop, "Villagers are picked")
    press(laptop, "Start")
    play_out(guests, laptop)
    check_accounts(guests)
