"""Names in lines and on screens, and the public log."""

from functools import partial
from pathlib import Path

from controller.config.settings import Settings
from controller.games.phrases import every_phrase
from controller.storage import Archive, Store
from controller.voice.phrases import Names, caption, phrases
from controller.wording import evening, faults
from controller.wording.line import Line
from controller.wording.screens import name_or_seat
from engine.messages import Message, from_json
from hardware.phones import messages as m
from tests.controller.evening.hosting import guests
from tests.controller.rig import plan

NAMES = ("Ada", "", "Cleo")


def said(line, names):
    return str(caption(line, names)), phrases(line, names=names)


def test_a_name_with_no_clip_is_said_as_its_seat_and_the_caption_gives_both():
    line = evening.THE_DEAD(seats=[1, 2])
    assert said(line, Names(NAMES)) == ("We have lost Ada (seat one) and seat two.", phrases(line))


def test_a_name_with_a_clip_is_said_between_the_words_around_it():
    line = Line("Shall {seat} hang?")(seat=3)
    assert said(line, Names(NAMES, {3})) == ("Shall Cleo hang?", ["Shall", 3, "hang?"])
    text, spoken = said(evening.THE_DEAD(seats=[1, 2, 3]), Names(NAMES, {3}))
    assert text == "We have lost Ada (seat one), seat two and Cleo."
    assert set(spoken) - every_phrase() == {3}


def test_a_seat_that_has_no_whole_recordings_is_spliced_in_as_a_name_is(monkeypatch):
    line = evening.UNDO_VOTE(seat=12) + evening.KEEP_VOLUME + faults.KEY_STUCK(key="no", seat=12)
    whole = phrases(line)
    monkeypatch.setattr("controller.voice.phrases.RECORDED_SEATS", range(1, 9))
    spliced = phrases(line)
    assert "at seat twelve." in whole and spliced[-3:-1] == ["at", "seat twelve,"]
    assert set(spliced) <= every_phrase()


def test_a_name_stays_as_it_was_typed():
    assert said(evening.SEAT(seat=1), Names(("e.e. {seat} | [x]",), {1}))[0] == "e.e. {seat} | [x]."


def test_a_bots_remark_uses_the_names_that_there_are():
    remark = Message("{seat} accused {other}, not {who}.")(seat=1, other=2, who=13)
    assert str(remark.naming(partial(name_or_seat, names=NAMES))) == "Ada accused seat 2, not seat 13."


class Clips:
    available = True

    def __init__(self):
        self.wanted, self.listeners = {}, []

    def want(self, names):
        self.wanted = dict(names)

    def want_texts(self, texts):
        pass

    def is_making(self, name):
        return False

    def clip(self, name):
        return (Path(f"{self.wanted[name]}.wav"), 700) if name in self.wanted else None


def test_a_player_hears_their_name_and_can_respell_it(lobby, monkeypatch):
    monkeypatch.setattr("controller.evening.running.NameClips", lambda folder: Clips())
    table = lobby()
    (niamh,) = guests(table, "Niamh")
    assert table.lines[-1] == "Welcome, Niamh." and "Niamh.wav" in table.speeches[-1].phrases
    table.send(niamh, m.Respell("Neev"))
    assert table.lines[-1] == "Niamh." and "Neev.wav" in table.speeches[-1].phrases
    assert niamh.screen.spelling == "Neev"


def test_a_pod_shows_the_seat_for_a_name_that_it_cannot_draw(make_table):
    table = make_table(plan(table="pods"), Settings(names=("Ada", "明")))
    table.until("accuse")
    table.wait(0.1)
    assert table.screen(1).startswith("1 Ada") and table.screen(2).startswith("Seat 2")


def log(table):
    return [(str(entry.text), entry.undone) for entry in table.sim.screens.public().log]


def test_the_log_says_who_voted_how_marks_what_was_undone_and_comes_back_with_a_resume(
    start, make_table, tmp_path
):
    table = start("accuse", store=Store.open(tmp_path, threaded=False))
    table.lynch(4, 5, 6, ayes=(3, 4))
    table.until("accuse")
    vote = next(text for text, _ in log(table) if "Yes: seats 3, 4" in text)
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.until("vote")
    before = log(table)
    assert (vote, True) in before and ("Day 1", False) in before
    table.close()
    table = make_table(plan(resume=True), store=Store.open(tmp_path, threaded=False))
    table.until("vote")
    assert log(table) == before


def test_the_commit_that_has_an_undo_has_the_lines_that_it_struck_out(start, tmp_path):
    table = start("accuse", store=Store.open(tmp_path, threaded=False, commit_delay_ms=3000))
    table.lynch(4, 5, 6, ayes=(3, 4))
    table.until("accuse")
    table.from_the_menu("undo")
    table.wait(30)
    table.menu("undo", "undo")
    table.wait(1)
    assert not any(undone for _, undone in log(table))
    table.wait(3)
    with Archive(tmp_path) as archive:
        undone = [str(from_json(text)) for _, (text, *_) in archive.games()[0].setup.table["undone"]]
        assert any("Yes: seats 3, 4" in text for text in undone)


def test_an_undo_puts_nothing_in_the_log_that_was_never_told(start):
    table = start("accuse")
    table.lynch(4, 5, 6, ayes=range(1, 8))
    table.pick(1, "wolves", 7)
    table.until("day 2")
    told = [text for text, _ in log(table)]
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.until("vote")
    assert [text for text, _ in log(table)] == told and not any("Seat 7" in text for text in told[-1:])


def test_after_the_game_a_pod_leads_to_the_recap(start):
    table = start("rematch", table="pods", bots="random")
    assert "whole story" in table.screen(5)
    table.tap(5, "right")
    table.tap(5, "yes")
    assert table.screen(5).startswith("Night 1")
