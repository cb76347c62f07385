"""A new game needs no change to the source: one entry in the engine's registry, and one in the table's.

In Thimble, one seat hides the thimble. Each day the next seat points at somebody, and wins if they have it.
If it is still hidden after three days, whoever hid it wins. It takes as few as three players, and two
cards are left over, which everybody is shown at the end.
"""

import msgspec
import pytest

from controller.games import registry
from controller.moderating.dealer import Dealer
from controller.moderating.kit import GameKit
from controller.moderating.lesson import Lesson, Topic
from controller.moderating.moderator import Moderator
from controller.moderating.pages import GamePages
from controller.seats.pages import Page
from controller.storage import Store
from controller.table.prompt import Option, Prompt, Style
from controller.wording import evening
from controller.wording.line import Line
from engine.entry import GameEntry
from engine.events import EVERYONE, Began, Ended, Event, Holds, PhaseBegan
from engine.game import Game, State, Turn, reply
from engine.games import GAMES
from engine.rules import Deal
from engine.view import View
from sim.plan import Plan

DAYS = 3

# The rules.


class Missed(Event, frozen=True):
    seat: int

    @property
    def is_step(self):
        return True


class SparesShown(Event, frozen=True):
    cards: tuple[str, ...]


class Hands(State):
    cards: tuple[str, ...]
    spare: tuple[str, ...]


class Thimble(Game):
    async def chapter(self):
        state = self.state
        state.round = seeker = state.round + 1
        self.emit(PhaseBegan(EVERYONE, False, state.round))
        self.open(Turn("point", seeker), self.question("point", (seeker,), self.present(), others=True))
        _, target = await reply()
        hider = state.cards.index("thimble") + 1
        if target != hider:
            self.emit(Missed(EVERYONE, target))
        if target == hider or state.round == DAYS:
            state.winners = (seeker if target == hider else hider,)
            self.emit(SparesShown(EVERYONE, state.spare))
            self.emit(Ended(EVERYONE, state.winners, "", state.cards))

    def present(self):
        return tuple(range(1, len(self.state.cards) + 1))


class ThimbleRules:
    options = None
    id, fingerprint = "thimble", "thimble 1"

    def deal(self, seats, chance):
        empty = ("nothing",) * min(DAYS, seats - 1)
        others = chance.shuffle("deal", ("thimble",) + ("nothing",) * (seats - len(empty) - 1))
        return Deal(empty + others, spare=("needle", "button"))

    def check(self, deal):
        assert deal.hands.count("thimble") == 1

    def start(self, deal, chance):
        game = Thimble(Hands(cards=deal.hands, spare=deal.spare), chance)
        game.emit(Began(EVERYONE, len(deal.hands)))
        game.events += [Holds((n,), n, card) for n, card in enumerate(deal.hands, 1)]
        return game

    def restore(self, checkpoint, chance):
        return Thimble(msgspec.json.decode(checkpoint, type=Hands), chance)

    def view(self, seat):
        return View(seat)


# The table's side.

TITLE = Line("Hunt the thimble.")
HOW_TO_PLAY = Line("One of you has a thimble, and the rest must find it.")
POINT = Line("{seat}, | point at somebody.")
MISSED = Line("{seat} | has empty hands.")
SPARES = Line("Two cards were left over.")
WINS = Line("{seat} | takes the thimble home.")


class ThimbleDealer(Dealer):
    async def attempt(self):
        return self.rules.deal(len(self.seats), self.chance)


class ThimblePages(GamePages):
    def secrets(self, seat):
        return [Page("In your hand", self.view(seat).card)]

    def look_up(self, seat):
        return []


class ThimbleModerator(Moderator):
    pages_class = ThimblePages

    async def narrate(self, event):
        match event:
            case Began() | PhaseBegan():
                self.show()
            case Missed():
                await self.table.say(MISSED(seat=event.seat))
            case SparesShown():
                self.display.set_status(" and ".join(event.cards))
                await self.table.say(SPARES)
            case Ended():
                await self.open_ending(event)
                await self.table.say(WINS(seat=event.winners[0]))
            case _:
                await super().narrate(event)

    async def run_turn(self, turn):
        def present(question):
            options = tuple(Option(seat, self.name(seat), seat) for seat in question.options_for(turn.seat))
            return Prompt("point", Style.PICK, question.seats, options, "Point at")

        self.narrator.start(POINT(seat=turn.seat))
        with self.questions(present) as questions:
            await self.table.wait_with_reminders(POINT(seat=turn.seat), questions.finished)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    entry = GameEntry(
        id="thimble",
        make_rules=lambda options, cards: ThimbleRules(),
        seats=range(3, 9),
        events_module=__name__,
    )
    kit = GameKit(
        id="thimble",
        title="Thimble",
        spoken_name=TITLE,
        lesson=lambda rules, seats: Lesson([Topic("The game", [HOW_TO_PLAY()])], [HOW_TO_PLAY()]),
        dealer=ThimbleDealer,
        moderator=ThimbleModerator,
    )
    monkeypatch.setitem(GAMES, "thimble", entry)
    monkeypatch.setitem(registry.GAMES, "thimble", kit)


def hider(table):
    return table.store.unfinished().setup.deal.index("thimble") + 1


@pytest.mark.parametrize("kind", ["buttons", "pods"])
def test_bots_play_an_evening_of_it(make_table, kind):
    table = make_table(Plan("thimble", 6, kind, bots="random", briefing=True, dealing="table"))
    for line in (TITLE, HOW_TO_PLAY, POINT(seat=1), WINS):
        table.hear(line)
    table.menu("rematch", "rematch")
    table.hear(WINS)
    table.menu("rematch", "power-off")
    table.wait(30)
    assert [len(end["winners"]) for end in table.of_kind("end")] == [1, 1] and table.evening.done()


def test_it_has_secrets_an_undo_and_a_resume_like_any_other(make_table, tmp_path):
    def power_on(resume):
        plan = Plan("thimble", 6, "pods", bots="pass", dealing="table", resume=resume)
        return make_table(plan, store=Store.open(tmp_path, threaded=False))

    table = power_on(resume=False)
    table.until("point")
    table.without_bots()
    assert "thimble" in table.peek(hider(table)) and "thimble" not in table.peek(1)
    table.pick(1, "point", 2)
    table.hear(MISSED, seat=2)
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.pick(1, "point", 3)
    table.hear(POINT, seat=2)
    table.close()

    table = power_on(resume=True).without_bots()
    table.hear(evening.IT_IS_DAY, n=2)
    table.pick(2, "point", hider(table))
    table.hear(WINS, seat=2)
    assert table.of_kind("end")[0]["winners"] == [2]


@pytest.mark.parametrize("kind", ["buttons", "pods", "phones"])
def test_three_play_it_and_its_spare_cards_outlast_a_restart(make_table, tmp_path, kind):
    def power_on(resume):
        plan = Plan("thimble", 3, kind, bots="random", dealing="table", resume=resume)
        return make_table(plan, store=Store.open(tmp_path, threaded=False))

    table = power_on(resume=False)
    table.until("point")
    setup = table.store.unfinished().setup
    assert (len(setup.deal), setup.spare) == (3, ("needle", "button"))
    table.close()

    table = power_on(resume=True)
    table.hear(SPARES)
    table.hear(WINS)
    told = [event for entry in table.store.latest_journal() for event in entry.events]
    assert SparesShown(EVERYONE, ("needle", "button")) in told and Began(EVERYONE, 3) in told


def test_two_are_told_how_many_it_takes(make_table):
    table = make_table(Plan("thimble", 2, "buttons", bots="random", dealing="table"))
    table.hear(evening.TOO_FEW, m=3)
