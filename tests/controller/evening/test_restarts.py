"""What the pages showed before the table was stopped, they show again when it is started."""

import time

import pytest
from msgspec.structs import replace

from controller import scores
from controller.config.settings import Settings
from controller.scores.tonight import EVENING_SECONDS
from controller.storage import Archive, Store
from controller.storage.disk import Disk
from controller.wording import evening, phones
from hardware.phones import messages as m
from sim.plan import Plan
from tests.controller.evening.hosting import FIVE, guests, host_page_of, leave, refusal, sitters
from tests.controller.storage.playing import pull_the_plug

DEAL = ("werewolf", "seer", "villager", "villager", "villager")


class Laptop:
    """One data folder, and the table that is running on it."""

    def __init__(self, lobby, folder):
        self._lobby, self.folder, self.table = lobby, folder, None
        self.start()

    def start(self, numbers=(), **more):
        if self.table is not None:
            self.table.close()
        self.table = self._lobby(Store.open(self.folder, threaded=False), keeps_guests=True, **more)
        pages = [self.table.new_phone(number) for number in numbers]
        self.table.wait(20)
        return pages

    def play(self, names=FIVE):
        """Up to the first day. Seat 1 is the wolf."""
        self.start(deal=DEAL)
        pages = guests(self.table, *names)
        self.table.send(self.table.host_page, m.Start())
        self.table.until("accuse")
        return pages

    def finish(self):
        """The wolf goes home, so the village wins."""
        leave(self.table, 1)
        self.table.until("rematch")
        self.table.wait(1)

    @property
    def room(self):
        return self.table.host_page.screen.room

    @property
    def standings(self):
        return {it.name: (it.games, it.wins) for it in self.room.standings}


@pytest.fixture
def laptop(lobby, tmp_path):
    return Laptop(lobby, tmp_path)


def lasting(page):
    """A seat page, less what is only of the moment."""
    screen = page.screen
    public = replace(screen.public, caption="", quiet_at=0, asks=[ask.kind for ask in screen.public.asks])
    return replace(screen, public=public, notice=None, receipts=(), how_to_play=None, regulars=())


def move_the_clock(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def test_the_ending_its_recap_the_standings_and_the_hosts_button_come_back(laptop):
    pages = laptop.play()
    laptop.table.send(laptop.table.host_page, m.ShareHost(2))
    laptop.finish()
    laptop.table.send(pages[2], m.PlayAgain())
    before = [lasting(page) for page in pages]
    assert before[1].host_path and before[1].room.recap and before[1].public.table.why
    assert laptop.standings["Ben"] == (1, 1) and laptop.room.sitters[0].gone
    pages = laptop.start(range(1, 6))
    assert [lasting(page) for page in pages] == before
    assert host_page_of(laptop.table, pages[1]).connected


def test_the_lobby_after_a_game_comes_back_without_the_player_who_left(laptop):
    pages = laptop.play()
    laptop.finish()
    laptop.table.menu("rematch", "lobby")
    laptop.table.wait(1)
    before = [lasting(page) for page in pages]
    assert before[0].sent_away == str(phones.WENT_HOME) and before[1].room.recap
    assert [lasting(page) for page in laptop.start(range(1, 6), deal=DEAL)] == before
    assert sitters(laptop.table) == list(FIVE[1:])


def test_a_player_who_left_has_no_seat_when_a_restarted_game_is_ended(laptop):
    laptop.play()
    leave(laptop.table, 5)
    laptop.start(range(1, 6))
    laptop.table.until("accuse")
    laptop.table.from_the_menu("end")
    laptop.table.menu("sure", "end")
    laptop.table.wait(10)
    assert sitters(laptop.table) == list(FIVE[:4])


@pytest.mark.parametrize("turned_off", [False, True])
def test_a_paused_game_stays_paused_until_the_host_goes_on(laptop, turned_off):
    pages = laptop.play()
    laptop.table.pause()
    laptop.table.until("pause")
    laptop.table.wait(1)
    before = [lasting(page) for page in pages]
    if turned_off:
        laptop.table.menu("pause", "power-off")
    pages = laptop.start(range(1, 6))
    laptop.table.wait(600)
    assert [lasting(page) for page in pages] == before
    laptop.table.menu("pause", "go-on")
    laptop.table.until("accuse", 60)
    laptop.start(range(1, 6))
    laptop.table.until("accuse", 60)


def test_what_the_bots_have_said_is_in_the_log_again(laptop):
    laptop.start(bot_seats=8)
    (ada,) = guests(laptop.table, "Ada")
    laptop.table.send(laptop.table.host_page, m.Start())
    laptop.table.until(lambda: sum(line.seat > 0 for line in ada.screen.public.log) > 1)
    laptop.table.pause()
    laptop.table.until("pause")
    before = ada.screen.public.log
    (ada,) = laptop.start([1])
    assert ada.screen.public.log == before


def test_a_pause_in_the_ending_comes_back_with_as_much_as_had_been_told(laptop):
    pages = laptop.play()
    leave(laptop.table, 1)
    laptop.table.until(lambda: pages[1].screen.public.table.places[1].card)
    laptop.table.pause()
    laptop.table.wait(1)
    before = [lasting(page) for page in pages]
    assert [lasting(page) for page in laptop.start(range(1, 6))] == before
    laptop.table.menu("pause", "go-on")
    laptop.table.until("rematch")


def test_the_chosen_game_and_who_is_ready_come_back(laptop):
    laptop.table.send(laptop.table.host_page, m.SetGame("mercia"))
    laptop.start()
    assert laptop.table.host_page.screen.setup.game == "mercia"
    guests(laptop.table, *FIVE)
    laptop.table.send(laptop.table.host_page, m.Start())
    laptop.table.answer(2, "ready")
    pages = laptop.start(range(1, 6))
    assert [page.asks[0].answer for page in pages] == [None, "yes", None, None, None]


@pytest.mark.parametrize("game", ["werewolf", "mercia"])
def test_the_ring_is_lit_while_cards_are_read_before_a_restart_and_after(laptop, game):
    laptop.table.send(laptop.table.host_page, m.SetGame(game))
    guests(laptop.table, *FIVE)
    laptop.table.send(laptop.table.host_page, m.Start())
    laptop.table.answer(2, "ready")
    ring = {f"seat-{seat}": "steady" for seat in range(1, 6)}
    assert ring.items() <= (before := laptop.table.board_page.screen.lamps).items()
    laptop.start(range(1, 6))
    assert laptop.table.board_page.screen.lamps == before


def test_an_old_phone_is_signed_out_only_once_the_new_one_is_on_the_disk(lobby, tmp_path):
    table = lobby(Store.open(tmp_path, threaded=False, commit_delay_ms=1000), keeps_guests=True)
    old, new, host = table.new_phone(1), table.new_phone(2), table.host_page
    table.wait(30)
    table.send(old, m.Join("Ada"))
    table.send(new, m.TakeOver(1))
    table.wait(3)
    table.send(host, m.Consent(host.screen.requests[0].number, True))
    assert old.token and not old.refused
    table.wait(3)
    assert old.refused == "signed-out"


def test_no_page_shows_a_change_in_the_lobby_before_it_is_on_the_disk(lobby, tmp_path):
    table = lobby(Store.open(tmp_path, threaded=False, commit_delay_ms=1000), keeps_guests=True)
    ada = table.new_phone(1)
    table.wait(30)
    table.send(ada, m.Join("Ada"))
    assert ada.screen.status == "stranger" and not sitters(table)
    table.wait(3)
    assert ada.screen.status == "seated" and sitters(table) == ["Ada"]


def test_no_page_says_paused_once_the_pause_is_over_on_the_disk(laptop):
    pages, table = laptop.play(), laptop.table
    table.from_the_menu("repeat")
    table.wait(0.2)
    assert not table.store.unfinished().setup.table["paused"] and not table.sim.asking("accuse")
    assert {page.screen.public.stage for page in pages} == {"playing"}


def test_a_pause_is_on_the_disk_before_its_menu_shows(lobby, tmp_path):
    table = lobby(Store.open(tmp_path, threaded=False, commit_delay_ms=3000), bot_seats=5)
    table.send(table.host_page, m.Start())
    table.until("day 1")
    table.pause()
    table.until("pause")
    with Archive(tmp_path) as archive:
        assert archive.games()[0].setup.table["paused"]


@pytest.fixture
def after_each_commit(laptop, monkeypatch, tmp_path_factory):
    """Do something, and give the host's page as a restart finds it after each commit that came of it."""

    def pages(act, phones=range(1, 6), seconds=0.1):
        folders, commit = [], Disk.commit

        def copying(disk, changes):
            done = commit(disk, changes)
            folders.append(pull_the_plug(disk.path.parent, tmp_path_factory.mktemp("commit") / "data"))
            return done

        with monkeypatch.context() as patch:
            patch.setattr(Disk, "commit", copying)
            act()
            laptop.table.wait(seconds)
        assert folders
        for laptop.folder in folders:
            laptop.start(phones)
            yield laptop.table.host_page.screen

    return pages


@pytest.mark.parametrize("in_the_ending", [False, True])
def test_a_leaving_is_saved_together_with_the_end_of_its_pause(laptop, after_each_commit, in_the_ending):
    laptop.play()
    table = laptop.table
    if in_the_ending:
        leave(table, 1)
        table.hear(evening.GAME_OVER)
    table.from_the_menu("leave")
    table.menu("leave", 3)
    table.until("sure-leave")
    for host in after_each_commit(lambda: table.menu("sure-leave", "leave")):
        assert host.room.sitters[2].gone and host.public.stage != "paused"


def test_an_undo_is_saved_together_with_the_seat_that_it_gives_back(laptop, after_each_commit):
    laptop.play()
    table = laptop.table
    leave(table, 3)
    table.until("accuse")
    table.from_the_menu("undo")
    table.until("undo")
    table.wait(30)
    for host in after_each_commit(lambda: table.menu("undo", "undo")):
        assert host.public.table.places[2].alive and not host.room.sitters[2].gone


def test_a_seat_that_is_given_up_stays_so_as_another_phone_takes_it(laptop, after_each_commit):
    laptop.play()
    table, page = laptop.table, laptop.table.host_page
    leave(table, 3)
    table.until("accuse")
    table.send(table.new_phone(6), m.TakeOver(3))
    allow = m.Consent(page.screen.requests[0].number, True)
    for host in after_each_commit(lambda: table.send(page, allow)):
        assert host.room.sitters[2].gone


def test_the_hosts_page_goes_with_a_seat_even_while_a_token_is_being_saved(laptop, after_each_commit):
    laptop.table.close()
    store = Store.open(laptop.folder, threaded=False, commit_delay_ms=1000)
    table = laptop.table = laptop._lobby(store, keeps_guests=True)
    old, new, page = table.new_phone(1), table.new_phone(2), table.host_page
    table.wait(30)
    table.send(old, m.Join("Ada"))
    table.send(new, m.TakeOver(1))
    table.wait(3)
    table.send(page, m.ShareHost(1))
    allow = m.Consent(page.screen.requests[0].number, True)
    for host in after_each_commit(lambda: table.send(page, allow), phones=(), seconds=4):
        assert host.guests[0].has_host_page


def test_a_pause_for_lost_phones_waits_for_a_host_who_has_used_its_menu(laptop):
    for page in laptop.play():
        laptop.table.do(page.close)
    laptop.table.menu("pause", "pace")
    laptop.table.wait(1)
    laptop.start(range(1, 6))
    assert laptop.table.host_page.screen.public.stage == "paused"


def test_a_game_that_is_ended_during_its_ending_counts(laptop):
    laptop.play()
    leave(laptop.table, 1)
    laptop.table.hear(evening.GAME_OVER)
    laptop.table.from_the_menu("end")
    laptop.table.menu("sure", "end")
    laptop.table.wait(10)
    assert laptop.standings["Ben"] == (1, 1) and laptop.room.recap


def test_a_decided_game_is_in_no_standings_until_its_ending_has_been_told(laptop):
    laptop.play()
    leave(laptop.table, 1)
    laptop.table.hear(evening.GAME_OVER)
    laptop.table.pause()
    laptop.table.wait(1)
    laptop.start(range(1, 6))
    assert laptop.table.store.unfinished().ending and not laptop.room.standings and not laptop.room.recap


def test_a_renamed_player_keeps_one_row_there_and_in_the_history(laptop):
    _, ben, *_ = laptop.play()
    laptop.finish()
    laptop.table.menu("rematch", "lobby")
    laptop.table.wait(1)
    laptop.table.send(ben, m.Join("Benedict"))
    laptop.table.send(laptop.table.host_page, m.NameSeat(2, "Cleopatra"))
    # Ada sat beside Dev, so they are two players.
    laptop.table.send(laptop.table.host_page, m.NameSeat(3, "Ada"))
    expected = {"Ada", "Benedict", "Cleopatra", "Dev", "Edith"}
    assert set(laptop.standings) == expected and laptop.standings["Benedict"] == (1, 1)
    with Archive(laptop.folder) as archive:
        assert {it.name for it in scores.standings(archive.games())} == expected


def test_a_newcomer_who_corrects_a_mistyped_name_takes_nobodys_games(laptop):
    laptop.play()
    laptop.finish()
    laptop.table.menu("rematch", "lobby")
    (zoe,) = guests(laptop.table, "Ada", first=20)
    laptop.table.send(zoe, m.Join("Zoe"))
    assert zoe.screen.name == "Zoe" and set(laptop.standings) == set(FIVE)


def test_no_living_player_can_be_removed_as_a_paused_game_comes_back(laptop, lobby):
    laptop.play()
    laptop.table.pause()
    laptop.table.close()
    table = lobby(Store.open(laptop.folder, threaded=False), keeps_guests=True)
    screen = table.host_page.screen
    assert screen.public.stage == "paused" and not table.sim.asking("pause")
    assert not any(guest.removable for guest in screen.guests)


def test_a_pi_offers_a_game_again_that_one_press_gave_up(laptop):
    laptop.play()
    for _ in range(2):
        laptop.start(laptop=False)
        laptop.table.menu("resume", "new")


def test_a_guest_with_the_name_of_a_player_at_a_shared_box_waits(make_table, lobby):
    shared = Plan("mercia-box", 5, "buttons", dealing="menu", shared=True)
    first = make_table(shared, Settings(names=FIVE))
    first.until("day 1")
    table = lobby(first.store.rehearsal(), laptop=False, table="buttons,phones")
    (ada,) = guests(table, "Ada", first=20)
    table.menu("resume", "resume")
    table.wait(60)
    assert ada.screen.status == "watching" and table.phase == "day 1"


def test_the_hosts_button_goes_with_a_seat_that_is_taken_over(laptop):
    ada, *_ = laptop.play()
    table, host = laptop.table, laptop.table.host_page
    table.send(host, m.ShareHost(1))
    old, new = host_page_of(table, ada), table.new_phone(20)
    table.send(new, m.TakeOver(1))
    assert str(phones.WITH_HOST_PAGE) in host.screen.requests[0].text
    table.send(host, m.Consent(host.screen.requests[0].number, True))
    assert host_page_of(table, new).connected and host.connected and not old.connected


def test_a_clock_that_has_gone_back_is_the_same_evening(laptop, monkeypatch):
    laptop.play()
    laptop.finish()
    code = laptop.room.code
    move_the_clock(monkeypatch, -120)
    laptop.start()
    assert (laptop.room.code, sitters(laptop.table)) == (code, list(FIVE)) and laptop.standings


def test_another_evening_has_no_standings_no_recap_and_no_host(laptop, monkeypatch):
    ada, *_ = laptop.play()
    laptop.table.send(laptop.table.host_page, m.ShareHost(1))
    path = ada.screen.host_path
    laptop.finish()
    move_the_clock(monkeypatch, EVENING_SECONDS + 5)
    (ada,) = laptop.start([1])
    assert (
        not laptop.standings and not laptop.room.recap and not host_page_of(laptop.table, ada, path).connected
    )


def test_last_weeks_game_is_offered_with_its_date_and_players_and_seats_nobody_twice(laptop, monkeypatch):
    began = time.mktime((2026, 3, 5, 21, 30, 0, 0, 0, -1))
    monkeypatch.setattr(time, "time", lambda: began)
    laptop.play()
    move_the_clock(monkeypatch, 7 * 24 * 3600)
    laptop.start()
    laptop.start(range(2, 6))
    table, host = laptop.table, laptop.table.host_page
    assert laptop.room.unfinished == (
        "An unfinished game of Werewolf, begun on Thursday 5 March 2026 at 21:30, "
        "with Ada, Ben, Cleo, Dev, Edith."
    )
    ada, zoe = guests(table, "ada", "Zoe", first=20)
    table.menu("resume", "resume")
    table.until("pause")
    assert (laptop.room.waiting, ada.screen.asked_for, ada.screen.own) == (("Zoe",), 1, None)
    table.send(host, m.Consent(host.screen.requests[0].number, True))
    assert ada.screen.own.seat == 1 and zoe.screen.status == "watching" and sitters(table) == list(FIVE)


def test_a_game_that_the_host_gave_up_is_not_resumed_by_a_restart(laptop, monkeypatch):
    laptop.play()
    move_the_clock(monkeypatch, EVENING_SECONDS + 5)
    laptop.start()
    laptop.table.menu("resume", "new")
    guests(laptop.table, "Ada")
    (ada,) = laptop.start([1])
    assert laptop.room.seating and ada.screen.own and laptop.table.store.unfinished()


def test_a_company_that_a_release_stored_is_seated(lobby):
    store = Store.open(None, threaded=False)
    store.remember("company", {"at": int(time.time()), "seated": [["phone:1", "Ada"]], "waiting": []})
    assert sitters(lobby(store, keeps_guests=True)) == ["Ada"]


def test_a_removed_guest_is_told_so_until_they_join_again(laptop):
    guests(laptop.table, "Ada")
    laptop.table.send(laptop.table.host_page, m.RemoveSeat(1))
    (ada,) = laptop.start([1])
    assert (ada.screen.status, ada.screen.sent_away) == ("stranger", str(phones.REMOVED))
    assert not refusal(laptop.table, ada, m.Join("Ada")) and not ada.screen.sent_away
