"""Every answer from a phone ends as taken, too late or refused, and the table says which."""

from collections import Counter
from random import Random

import pytest

from controller.config.settings import Pace, Settings
from controller.seats.roster import Roster
from controller.storage import Store
from controller.storage.disk import Disk
from controller.storage.records import Answer as Journalled
from controller.table.open_prompts import OpenPrompts
from controller.table.prompt import GRACE_MS, Style
from controller.table.receipt import Outcome
from controller.wording import screens
from engine.game import BACK, NO, YES
from hardware import clock
from hardware.phones.messages import Answer
from sim.plan import Plan
from tests.controller.rig import MERCIA

# Steps on the way to a move, and signs of being ready. No journal holds these.
NO_MOVES = ("accuse", "aside", "ready", "defence", "box-ready")
# In the boxed game, the answers that are moves. The others lead into menus.
BOX_MOVES = {"box-turn": YES, "box-died": NO, "box-tracks": YES}
DELAYS_MS = (0, 0, 0, 30, 400, 2500, 9000, 30_000)


class Guest:
    """Taps whatever its phone offers, through a network that holds messages up and doubles them."""

    def __init__(self, table, seat, saved):
        self.page, self.random = table.phone(seat), Random(f"{table.sim.plan.seed}/{seat}")
        self.seat, self.saved, self.is_box = seat, saved, table.sim.plan.game == "mercia-box"
        # By id: each answer, whether it is a move, and the receipts that have come.
        self.sent, self.receipts, self.early = {}, {}, []
        self._clear_at, self._others = 0, self.page.on_screen
        self.page.on_screen = self._read
        self.task = table.loop.create_task(self._tap())

    @property
    def taken(self):
        moves = (self.sent[id] for id, outcome in self.receipts.items() if outcome is Outcome.TAKEN)
        return Counter(
            (1, "move") if self.is_box else (self.seat, value) for value, is_move in moves if is_move
        )

    async def _tap(self):
        while True:
            await clock.sleep(self.random.randint(200, 4000))
            asks = [ask for ask in self.page.asks if not ask.aside or ask.kind == "not-ready"]
            if asks and (values := self._values(ask := asks[0])):
                answer = self.page.answer_to(ask, self.random.choice(values))
                is_move = ask.kind not in NO_MOVES and (ask.kind, answer.value) != ("nominate", BACK)
                self.sent[answer.id] = answer.value, is_move
                for _ in range(self.random.choice((1, 1, 2))):
                    self._clear_at = max(self._clear_at, clock.now() + self.random.choice(DELAYS_MS))
                    clock.call_at(self._clear_at, lambda answer=answer: self.page.send(answer))
                await clock.sleep_until(self._clear_at)

    def _values(self, ask):
        if ask.kind in BOX_MOVES:
            return [BOX_MOVES[ask.kind]]
        if self.is_box and ask.kind not in ("box-count", "box-ready"):
            return []
        if ask.style is Style.HOLD:
            return [YES]
        return [choice.value for choice in ask.choices] + [ask.back] * (ask.back is not None)

    def _read(self):
        self._others()
        for receipt in self.page.screen.receipts:
            if receipt.id in self.sent:
                assert self.receipts.setdefault(receipt.id, receipt.outcome) is receipt.outcome
        self.early += self.taken - self.saved()


def careless_evening(make_table, monkeypatch, tmp_path, game, seed, options):
    """Returns the guests, and the answers that are on the disk."""
    store, on_disk = Store.open(tmp_path, threaded=False, commit_delay_ms=(0, 60, 900)[seed % 3]), Counter()
    commit, numbers = Disk.commit, set()

    def watched_commit(disk, changes):
        journal = {entry.number: entry.move for entry in store.latest_journal()} if store.unfinished() else {}
        for number in (change.row[1] for change in changes if change.table == "journal"):
            if isinstance(move := journal.get(number), Journalled) and number not in numbers:
                numbers.add(number)
                on_disk[(1, "move") if game == "mercia-box" else (move.seat, move.value)] += 1
        return commit(disk, changes)

    monkeypatch.setattr(Disk, "commit", watched_commit)
    dealing = "menu" if game == "mercia-box" else "table"
    plan = Plan(game, 7, "phones", bots="pass", seed=seed, dealing=dealing, laptop=True)
    table = make_table(plan, Settings(pace=Pace(count=6), rules={game: options}), store)
    table.until(lambda: table.phase)
    table.without_bots()
    monkeypatch.setattr(Roster, "bots", ())
    guests = [Guest(table, seat, lambda: on_disk) for seat in range(1, 8)]
    for _ in range(4):
        table.wait(Random(seed).randint(60, 120))
        if store.unfinished() and not store.unfinished().ending:
            table.pause()
            table.wait(10)
            table.menu("pause", "go-on")
    table.do(lambda: [guest.task.cancel() for guest in guests])
    table.wait(70)
    return guests, on_disk


EVENINGS = [
    ("werewolf", {"night": "together", "deck": ("potions",)}),
    ("werewolf", {"night": "called", "vote": "point", "day_limit": 60}),
    ("mercia", {"night": "together"}),
    ("mercia", {"night": "called"}),
    ("mercia-box", {}),
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "options"), EVENINGS, ids=str)
@pytest.mark.long
def test_under_any_delay_an_answer_shows_as_taken_if_and_only_if_it_is_in_the_journal(
    make_table, monkeypatch, tmp_path, game, options, seed
):
    guests, on_disk = careless_evening(make_table, monkeypatch, tmp_path, game, seed, options)
    assert all(guest.receipts.keys() == guest.sent.keys() and not guest.early for guest in guests)
    assert sum((guest.taken for guest in guests), Counter()) == on_disk
    outcomes = Counter(outcome for guest in guests for outcome in guest.receipts.values())
    assert on_disk.total() > 5 and outcomes[Outcome.LATE] > 2


def test_a_receipt_that_does_not_wait_for_the_disk_is_caught(make_table, monkeypatch, tmp_path):
    def at_once(prompts, reply):
        if reply.receipt:
            reply.receipt.decide(Outcome.TAKEN, str(screens.TAKEN))

    monkeypatch.setattr(OpenPrompts, "confirm", at_once)
    guests, _ = careless_evening(make_table, monkeypatch, tmp_path, *EVENINGS[0][:1], 2, EVENINGS[0][1])
    assert any(guest.early for guest in guests)


@pytest.fixture
def vote(start):
    table = start("accuse", table="phones", laptop=True, dealing="table")
    table.put_on_trial(4, 1, 5)
    table.until("vote")
    table.wait(1)
    return table


def receipt_for(table, seat, answer):
    table.send(table.phone(seat), answer)
    (receipt,) = (it for it in table.phone(seat).screen.receipts if it.id == answer.id)
    return receipt.outcome, receipt.text


def test_a_vote_counts_for_a_short_grace_after_the_deadline_that_is_shown(vote):
    ask, other = (vote.phone(seat).asks[0] for seat in (3, 4))
    vote.wait((ask.deadline + GRACE_MS - 50 - vote.loop.ms) / 1000)
    assert receipt_for(vote, 3, Answer(ask.number, YES, 901)) == (Outcome.TAKEN, str(screens.TAKEN))
    assert receipt_for(vote, 4, Answer(other.number, YES, 902)) == (Outcome.LATE, str(screens.TOO_LATE))
    vote.wait(1)
    assert "Yes: Cleo. Gave no vote: Ada" in str(vote.sim.screens.public().log[-1].text)


def test_a_doubled_answer_does_not_undo_a_later_one(vote):
    number = vote.phone(3).asks[0].number
    for value, id in ((YES, 901), (NO, 902), (YES, 901)):
        assert receipt_for(vote, 3, Answer(number, value, id))[0] is Outcome.TAKEN
    assert vote.phone(3).asks[0].answer == NO


def test_a_receipt_that_later_ones_have_pushed_off_the_screen_can_be_had_again(vote):
    page = vote.phone(3)
    burst = [Answer(page.asks[0].number, value, 901 + n) for n, value in enumerate((YES, NO, YES, NO))]
    vote.do(lambda: [page.send(answer) for answer in burst])
    vote.wait(0.1)
    assert 901 not in [receipt.id for receipt in page.screen.receipts]
    assert receipt_for(vote, 3, burst[0])[0] is Outcome.TAKEN and page.asks[0].answer == NO


def test_a_refusal_has_its_reason_and_stays_one_in_a_pause(vote):
    number = vote.phone(3).asks[0].number
    refused = (Outcome.REFUSED, str(screens.NOT_A_CHOICE))
    assert receipt_for(vote, 3, Answer(number, "perhaps", 901)) == refused
    vote.pause()
    assert receipt_for(vote, 3, Answer(number, "perhaps", 901)) == refused
    assert receipt_for(vote, 3, Answer(number, YES, 902)) == (Outcome.REFUSED, str(screens.NOT_WHILE_PAUSED))


def test_a_page_that_gives_no_id_plays_without_receipts(vote):
    page = vote.phone(3)
    before = page.screen.receipts
    vote.send(page, b'{"type":"answer","number":%d,"value":"yes"}' % page.asks[0].number)
    assert page.asks[0].answer == YES and page.screen.receipts == before


def test_the_loser_of_a_race_at_the_boxed_games_dawn_is_told(start):
    table = start("box-died", MERCIA, game="mercia-box", table="phones")
    table.wait(1)
    pages = [table.phone(seat) for seat in (1, 2)]
    asks = [next(ask for ask in page.asks if ask.kind == "box-died") for page in pages]
    table.do(lambda: [page.send(Answer(ask.number, NO, 901)) for page, ask in zip(pages, asks, strict=True)])
    table.wait(0.1)
    assert [page.screen.receipts[-1].outcome for page in pages] == [Outcome.TAKEN, Outcome.LATE]
