"""What follows when the moderator's page changes hands, is opened elsewhere, or is left closed."""

from controller.games.werewolf import words as werewolf
from controller.storage import Store
from controller.wording import moderator as words
from controller.wording import sharing
from hardware.phones import messages as m
from tests.controller.evening.hosting import guests, host_page_of, refusal
from tests.controller.evening.moderating import DEAL, NAMES, Desk, to_the_day


def listen(table):
    """The clips that are played from now on."""
    played = []
    table.sim.speaker.say = lambda clips: played.extend(clip.name for clip in clips)
    return played


def test_a_former_moderator_is_warned_of_in_an_undo_and_can_guess_no_more(hanged):
    desk, pages = hanged
    desk.send(m.SetModerator())
    assert refusal(desk.table, pages[2], m.Guess(3, 1, True))
    assert all(it.settled for it in pages[2].screen.own.ghost.suspects)
    desk.table.menu("pause", "undo")
    desk.table.hear(words.HAS_SEEN_ALL, seats=[3])


def test_a_dead_player_still_moderates_after_a_restart(hanged, lobby, tmp_path):
    desk, pages = hanged
    path = pages[2].screen.moderator_path
    desk.table.close()
    table = lobby(Store.open(tmp_path, threaded=False), keeps_guests=True)
    pages = [table.new_phone(number) for number in range(1, 7)]
    table.until("pause", 60)
    assert pages[2].screen.moderator_path == path
    assert Desk(table, path, pages[2].address).screen.secrets.seats


def test_but_not_if_that_game_is_given_up(hanged, lobby, tmp_path):
    desk, _ = hanged
    desk.table.menu("pause", "go-on")
    desk.table.wait(1)
    desk.table.close()
    table = lobby(Store.open(tmp_path, threaded=False), laptop=False, keeps_guests=True)
    table.new_phone(3)
    table.until("resume", 60)
    assert table.sim.roster.has_moderator
    table.menu("resume", "new")
    table.wait(1)
    assert not table.sim.roster.has_moderator


def test_a_dead_player_who_opens_the_printed_link_is_named(lobby):
    table = lobby(deal=DEAL, moderator_link=True)
    pages = guests(table, *NAMES)
    table.send(table.host_page, m.Start())
    table.lynch(1, 3, 2, (1, 2, 4, 5))
    table.hear(werewolf.HANGED, seat=3)
    table.pause()
    Desk(table, address=pages[2].address)
    table.hear(words.SEAT_APPOINTED, seat=3)
    assert refusal(table, pages[2], m.Guess(3, 1, True))


def test_the_moderators_phone_cannot_take_over_a_living_seat(lobby):
    table = lobby(deal=DEAL)
    *_, mo = guests(table, *NAMES, "Mo")
    table.send(table.host_page, m.SetModerator("Mo"))
    Desk(table, mo.screen.moderator_path, mo.address).begin()
    assert refusal(table, mo, m.TakeOver(4)) == str(words.SEEN_TOO_MUCH)


def test_another_device_is_told_of_while_a_turn_waits(desk):
    desk = desk()
    desk.asked("wolves")
    Desk(desk.table, address="192.0.2.9")
    assert desk.screen.notice.text == str(words.ANOTHER_DEVICE) and "2 devices" in desk.screen.room.moderator
    to_the_day(desk)
    desk.answer("accuse", {2: "yes"})
    desk.answer("nominate", {2: 3})
    desk.asked("second")
    Desk(desk.table, address="192.0.2.10")
    desk.table.wait(20)
    assert len(desk.table.times_of(words.ANOTHER_DEVICE)) == 2


def test_a_seat_that_is_moved_to_another_phone_is_announced_with_the_voice_off(lobby):
    table = lobby(deal=DEAL, moderator_link=True)
    guests(table, *NAMES)
    Desk(table).send(m.SetStepping(False), m.SetVoice(False), m.Start())
    table.until("accuse")
    played = listen(table)
    table.send(table.host_page, m.SharePhone((1,), 4))
    table.wait(20)
    assert any(name.startswith("will-play-on") for name in played)


def test_a_closed_page_holds_up_start_and_a_waiting_turn_says_why_aloud(lobby):
    table = lobby(deal=DEAL, moderator_link=True)
    desk = Desk(table)
    desk.send(*map(m.AddGuest, NAMES), m.SetVoice(False))
    table.do(desk.page.close)
    assert "page is not open" in refusal(table, table.host_page, m.Start())
    table.do(desk.page.open)
    table.wait(1)
    desk.begin()
    desk.asked("wolves")
    table.do(desk.page.close)
    played = listen(table)
    table.wait(40)
    assert played[0].startswith("the-moderator-s-page")


def test_a_game_that_needs_a_moderator_pauses_without_one_and_says_why(lobby, desk):
    stranded = desk()
    to_the_day(stranded)
    stranded.send(m.SetModerator())
    stranded.table.hear(sharing.SOMEBODY_NEEDS_A_PHONE)

    table = lobby(moderator_link=True)
    guests(table, *NAMES)
    Desk(table).send(m.PutOwnCard("Imp", "village", "It steals."), m.SetStepping(False), m.Start())
    table.until("accuse")
    table.send(table.host_page, m.SetModerator())
    table.until("pause")
    table.hear(words.NEEDS_MODERATOR)


def test_turning_the_phones_off_ends_the_moderators_part(lobby):
    table = lobby(laptop=False, table="buttons,phones")
    (mo,) = guests(table, "Mo", first=20)
    table.send(mo, m.BeHost())
    table.send(host_page_of(table, mo), m.SetModerator("Mo"))
    table.menu("gather", "next")
    table.menu("game", "phones")
    table.wait(5)
    assert not table.sim.roster.has_moderator
