import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from hardware.phones.messages import SetVoice
from tools.kill_test import evening_life, life
from tools.kill_test.__main__ import _divided, _flags
from tools.kill_test.careless import Careless
from tools.kill_test.comparing import differences
from tools.kill_test.evenings import Evenings
from tools.kill_test.laptop import BOARD, HOST, MODERATOR
from tools.kill_test.moments import Camera, Moment, Place, could_be_left
from tools.kill_test.rounds import Rounds
from tools.monkey.moderating import CarelessModerator


@pytest.mark.parametrize(
    ("game", "table", "reader", "lamps", "report"),
    [
        ("werewolf", "buttons", "pn532", "strip", 70),
        ("mercia", "pods", "pn532", "strip", 150),
        ("mercia-box", "buttons", "pn532", "strip", 200),
        ("werewolf", "buttons,pods,phones", "pn532", "strip", 90),
        ("mercia", "phones", "pn532", "strip", 170),
        ("werewolf", "buttons", "rc522", "wired", 70),
        ("mercia", "pods", "rc522", "wired", 150),
        ("werewolf", "buzzers", "pn532", "strip", 90),
        ("mercia-box", "gamepads", "pn532", "screen", 200),
        ("werewolf", "phones --phones 1", "rc522", "wired", 120),
        ("mercia", "phones --phones 2", "rc522", "wired", 220),
    ],
)
@pytest.mark.long
def test_a_killed_game_resumes_to_its_end(game, table, reader, lamps, report):
    """The moment is given, so that the game cannot end before it."""

    def live(orders):
        return life.live(replace(orders, kill_at=orders.kill_at and report))

    rounds = Rounds(1, most_seats=5, live=live, variant="sharing" if "--phones" in table else "plain")
    rounds.play(game, table, kills=1, parts=f" --reader {reader} --lamps {lamps}")
    assert rounds.tally.faults == []
    assert rounds.tally.kills == 1
    assert rounds.tally.acknowledged > 0


class Killed(KeyboardInterrupt):
    """asyncio lets nothing else through."""


def stand_in(when, plant):
    """Lives with no process: the files are put back as they were at the first report that fits."""

    def live(orders):
        folder = Path(orders.args[orders.args.index("--data") + 1])
        frozen, reports = folder / "frozen", []

        def report(news):
            if not frozen.exists():
                reports.append(news)
                if orders.kill_at and when(reports):
                    shutil.copytree(folder, frozen)
                    raise Killed

        life.run(life.Orders(orders.args, 3000, plant=plant), report)
        if killed := frozen.exists():
            for file in frozen.iterdir():
                file.replace(folder / file.name)
            frozen.rmdir()
        return life.Life(reports, killed)

    return live


def at_an_answer(reports):
    return "showed as taken" in reports[-1].get("how", "")


def at_the_seers_call(reports):
    return "Now the Seer" in reports[-1].get("text", "")


@pytest.mark.parametrize(
    ("plant", "when", "found"),
    [
        ("hasty", at_an_answer, "showed as taken, but"),
        ("blabbing", at_an_answer, "where the public events give"),
        ("open-eyed", at_the_seers_call, "before all had been told to close their eyes"),
        ("redealing", at_an_answer, "another game was played"),
    ],
)
def test_a_planted_fault_is_found(plant, when, found):
    rounds = Rounds(1, most_seats=5, live=stand_in(when, plant))
    rounds.play("werewolf", "buttons", kills=1, parts=" --reader pn532 --lamps strip")
    assert any(found in fault for fault in rounds.tally.faults)


def test_a_handsets_seat_that_is_not_called_back_is_found():
    rounds = Rounds(1, most_seats=5, live=stand_in(at_an_answer, "uncalling"))
    rounds.play("werewolf", "buzzers", kills=1)
    assert any("did not call the seats" in fault for fault in rounds.tally.faults)


@pytest.mark.long
def test_an_evening_that_is_killed_in_its_lobby_comes_back():
    def live(orders):
        return evening_life.live(replace(orders, aim=orders.aim and Place.LOBBY, wait=8))

    evenings = Evenings(1, live=live)
    evenings.play_next(kills=1)
    assert evenings.tally.faults == []
    assert evenings.tally.places == {Place.LOBBY: 1} and evenings.tally.pages > 2


@pytest.mark.long
def test_a_lobby_that_is_killed_as_decks_are_saved_comes_back():
    evenings = Evenings(1, live=lambda orders: evening_life.live(replace(orders, wait=40)), variant="decks")
    evenings.play_next(kills=1)
    assert evenings.tally.faults == [] and evenings.tally.requests["SaveDeck"]


@pytest.mark.long
@pytest.mark.parametrize("plant", ["", "no-guesses"])
def test_an_evening_that_is_killed_as_the_dead_guess_keeps_their_guesses(plant):
    def live(orders):
        return evening_life.live(replace(orders, wait=10, commit_delay_ms=1))

    evenings = Evenings(1, plant, live=live, variant="ghosts")
    evenings.play_next(kills=1)
    assert evenings.tally.requests["Guess"]
    assert ["own.ghost" in fault for fault in evenings.tally.faults] == [True] * bool(plant)


@pytest.mark.long
def test_a_killed_game_with_own_cards_resumes_to_its_end():
    rounds = Rounds(1, most_seats=7, variant="decks")
    rounds.play_next(kills=3)
    assert rounds.tally.faults == [] and rounds.tally.places["in a game that had been resumed"]


@pytest.mark.long
def test_a_killed_game_of_over_sixteen_resumes_to_its_end():
    rounds = Rounds(1, most_seats=18, variant="crowd")
    rounds.play_next(kills=1)
    assert (rounds.tally.faults, rounds.tally.kills) == ([], 1)


@pytest.mark.long
def test_a_lobby_that_is_killed_as_a_crowd_takes_turns_comes_back(tmp_path, monkeypatch):
    def have_taken_turns(moment):
        return moment.place is Place.LOBBY and {"SitOut", "BringIn"} <= asked

    def noting(people, page, message):
        asked.add(type(message).__name__)
        send(people, page, message)

    asked, send = set(), Careless.send
    monkeypatch.setattr(Careless, "send", noting)
    evenings = Evenings(1, live=frozen_when(have_taken_turns, tmp_path), variant="crowd")
    evenings.play_next(kills=1)
    assert evenings.tally.faults == [] and {"SitOut", "BringIn"} <= evenings.tally.requests.keys()


@pytest.mark.long
def test_an_evening_with_shared_phones_comes_back():
    def live(orders):
        return evening_life.live(replace(orders, aim=orders.aim and Place.PLAY, wait=30))

    evenings = Evenings(1, live=live, variant="sharing")
    evenings.play_next(kills=1)
    assert evenings.tally.faults == [] and evenings.tally.requests["SharePhone"]


@pytest.mark.long
def test_a_killed_game_of_players_with_no_devices_resumes_to_its_end():
    rounds = Rounds(
        1,
        most_seats=5,
        live=lambda it: life.live(replace(it, kill_at=it.kill_at and 70)),
        variant="moderator",
    )
    rounds.play("werewolf", "guests --moderator", kills=1)
    assert (rounds.tally.faults, rounds.tally.kills) == ([], 1)


@pytest.mark.parametrize("rounds", [1, 7, 200])
@pytest.mark.parametrize(
    "flags", ["", "--only games", "--variant ghosts", "--variant crowd --variant moderator"]
)
def test_the_rounds_are_the_kills_of_all_variants_together(rounds, flags):
    assert sum(_divided(_flags(f"--rounds {rounds} {flags}".split())).values()) == rounds


class Freezer:
    """An evening's parent with no process: it copies the files as the kill is asked for."""

    def __init__(self, frozen=None):
        self.reports, self._frozen = [], frozen

    def live(self, orders, is_due=None):
        self._folder = orders.folder
        with suppress(Killed):
            evening_life.Evening(orders, self, is_due).run()
        return life.Life(list(self.reports), killed=orders.aim is not None)

    def report(self, news):
        if not (self._frozen and self._frozen.exists()):
            self.reports.append(msgspec.json.decode(msgspec.json.encode(news)))

    def ask_for_kill(self, grace):
        shutil.copytree(self._folder, self._frozen)
        raise Killed


def frozen_when(is_due, folder):
    """The lives of an evening with one kill, on a quick disk."""

    def live(orders):
        if orders.aim is None:
            return Freezer().live(replace(orders, folder=str(folder / "frozen")))
        return Freezer(folder / "frozen").live(replace(orders, commit_delay_ms=1), is_due)

    return live


# At each of these the disk is idle, so nothing may be lost.


def after_a_game(earlier, moment):
    return moment.prompts == ("rematch",) and any(it.gone for it in moment.pages[HOST].room.sitters)


def in_a_pause(earlier, moment):
    log = moment.pages[HOST].public.log
    return moment.prompts == ("pause",) and moment.told == moment.events and any(not it.seat for it in log)


def with_a_second_host(earlier, moment):
    return earlier.rows == moment.rows and any(it.has_host_page for it in moment.pages[HOST].guests)


@pytest.fixture(scope="module")
def restarted(tmp_path_factory):
    """The faults that a restart shows. Each evening is played once, up to that moment."""

    @cache
    def first_life(when):
        folder = tmp_path_factory.mktemp("evening")
        orders = evening_life.Orders(str(folder / "data"), 4, 5, 1, {}, Place.ENDING)
        moments = []

        def is_due(moment):
            moments.append(moment)
            return len(moments) > 1 and when(*moments[-2:])

        return Freezer(folder / "frozen").live(orders, is_due), folder / "frozen"

    def restarted(when, plant):
        def live(orders):
            if orders.aim is None:
                return Freezer().live(orders)
            lived, frozen = first_life(when)
            shutil.copytree(frozen, orders.folder, dirs_exist_ok=True)
            return lived

        evenings = Evenings(1, plant, live=live)
        evenings.play_next(kills=1)
        return "\n".join(evenings.tally.faults)

    return cache(restarted)


@pytest.mark.parametrize(
    ("plant", "when", "found"),
    [
        ("no-standings", after_a_game, "room.standings on"),
        ("hostless", with_a_second_host, "host_path on"),
        ("reseating", after_a_game, ".gone on"),
        ("unpausing", in_a_pause, "was 'paused', and is 'playing'"),
        ("short-log", in_a_pause, "public.log.news on"),
    ],
)
@pytest.mark.long
def test_a_fault_that_is_planted_in_an_evening_is_found(restarted, plant, when, found):
    assert found in restarted(when, plant)
    assert found not in restarted(when, "")


@pytest.mark.long
@pytest.mark.parametrize("plant", ["", "talkative"])
def test_the_moderators_page_comes_back_too(plant, tmp_path, monkeypatch):
    monkeypatch.setattr(CarelessModerator, "wish", lambda self, screen: SetVoice(False))

    def is_due(moment):
        page = moment.pages.get(MODERATOR)
        return page and not page.voice and len(page.room.sitters) > 2

    evenings = Evenings(2, plant, live=frozen_when(is_due, tmp_path), variant="moderator")
    evenings.play_next(kills=1)
    assert [f"voice on {MODERATOR}" in fault for fault in evenings.tally.faults] == [True] * bool(plant)


class EachCommit(Freezer):
    """`kills` has the life and the files that a kill would leave at the very end of each of some commits."""

    def __init__(self, count):
        super().__init__()
        self.kills, self._count, self._asked = [], count, False

    def ask_for_kill(self, grace):
        self._asked = True

    def report(self, news):
        super().report(news)
        if self._asked and news["kind"] == "committed" and len(self.kills) < self._count:
            files = shutil.copytree(self._folder, f"{self._folder}-{len(self.kills)}")
            self.kills.append((life.Life(list(self.reports), killed=True), files))
            if len(self.kills) == self._count:
                raise Killed


def faults_after(lived, files):
    evenings = Evenings(1, live=lambda it: lived if it.aim else Freezer().live(replace(it, folder=files)))
    evenings.play_next(kills=1)
    assert evenings.tally.pages
    return evenings.tally.faults


def test_a_pick_that_is_on_the_disk_and_not_yet_on_its_phone_is_no_fault(tmp_path):
    orders, parent = evening_life.Orders(str(tmp_path / "data"), 15, 5, 1, {}, Place.PLAY), EachCommit(6)
    parent.live(orders, lambda moment: "suspect" in moment.prompts)
    assert [faults_after(*kill) for kill in parent.kills] == [[]] * 6


def test_a_screen_that_waits_for_a_commit_is_pictured_and_goes_on_waiting(tmp_path, monkeypatch):
    picture, sitters = Camera.picture, []

    def noting(camera, table):
        moment = picture(camera, table)
        sitters.append(
            [len(it.room.sitters) for it in (moment.pages[HOST], table.browsers.pages[HOST].screen)]
        )
        return moment

    monkeypatch.setattr(Camera, "picture", noting)
    orders = evening_life.Orders(str(tmp_path / "data"), 2, 3, 3000, {}, Place.LOBBY)
    Freezer(tmp_path / "frozen").live(orders, lambda moment: moment.pages[HOST].room.sitters)
    pictured, sent = sitters[-1]
    assert pictured and not sent


def moment(rows=0, told=0, events=0, log=(), **fields):
    public = {"log": [{"text": text, "seat": seat} for text, seat in log]}
    pages = {BOARD: {"public": public | fields, "room": {"sitters": []}}}
    return Moment(Place.PLAY, ("accuse",), 1, told, events, False, False, (), rows, {}, pages)


def fields_that_differ(before, after):
    return [difference.field for difference in differences(before, after, [BOARD])]


def test_a_field_that_nobody_has_thought_of_is_compared():
    assert fields_that_differ(moment(caption="a", new=1), moment(caption="b", new=2)) == ["public.new"]


def test_where_play_goes_on_the_log_may_grow_and_lose_nothing():
    before = moment(told=3, events=5, log=[("Day 1", 0), ("I am the Seer", 2)])
    grown = moment(told=5, events=5, log=[("Day 1", 0), ("I am the Seer", 2), ("Ada is accused", 0)])
    shrunk = moment(told=5, events=5, log=[("Day 1", 0), ("Ada is accused", 0)])
    assert fields_that_differ(before, grown) == []
    assert fields_that_differ(before, shrunk) == ["public.log.remarks"]


def test_the_results_may_come_once_the_ending_is_told_and_may_not_go():
    def ended(recap, *games):
        room = {
            "sitters": [],
            "recap": recap,
            "standings": [{"name": "Ada", "wins": 0, "games": n} for n in games],
        }
        page = {"public": {"log": []}, "room": room}
        return replace(moment(), place=Place.ENDING, game=0, prompts=(), pages={HOST: page, BOARD: page})

    assert fields_that_differ(ended([], 1), ended(["Night 1"], 2)) == []
    assert fields_that_differ(ended([], 1), ended(["Night 1"])) == ["room.standings"]
    assert fields_that_differ(ended(["Night 1"], 2), ended([], 2)) == ["room.recap"]


def test_the_written_rules_may_change_only_once_the_game_is_finished():
    def ending(game, rules):
        page = {"public": {"log": []}, "room": {"sitters": [], "standings": []}, "how_to_play": rules}
        return replace(moment(), place=Place.ENDING, game=game, prompts=(), pages={HOST: page, BOARD: page})

    assert fields_that_differ(ending(1, "called"), ending(0, "together")) == []
    assert fields_that_differ(ending(1, "called"), ending(1, "together")) == ["how_to_play"]


def test_only_what_the_disk_did_not_have_yet_may_be_lost():
    moments = [moment(rows) for rows in (1, 2, 2, 3)]
    assert could_be_left(moments, committed=2) == moments[2:]
    assert could_be_left(moments, committed=3) == moments[3:]


def test_the_hosts_page_may_be_a_step_behind_the_roster():
    sitters = [SimpleNamespace(seat=seat, gone=seat == 2) for seat in (1, 2, 3)]
    host = SimpleNamespace(room=SimpleNamespace(sitters=sitters))
    assert Camera(print)._leavers(host, devices=("phone a", "phone c")) == (2,)
