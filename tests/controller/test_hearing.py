"""The rig's own ears: a check on what was said must be able to fail."""

import pytest

from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.phrases import phrases
from controller.wording import evening
from controller.wording.line import SILENCE, Line
from tests.controller.hearing import NoSuchLine, Speech, recogniser
from tests.controller.werewolf import lines as werewolf


def speech(line, caption=None):
    said = Speech.of(0, SHIPPED_CLIPS.paths(phrases(line)))
    said.caption = str(line) if caption is None else caption
    return said


def test_a_template_matches_any_filling_and_its_brief_form_whatever_the_caption():
    vote = werewolf.VOTE(seat=4)
    for said in (
        speech(vote),
        speech(werewolf.VOTE.brief(seat=4)),
        speech(evening.UNDONE() + vote, "Shall Ada hang?"),
    ):
        assert recogniser(werewolf.VOTE)(said) and recogniser(werewolf.VOTE, seat=4)(said)
        assert recogniser(vote)(said)
        assert not recogniser(werewolf.VOTE, seat=14)(said) and not recogniser(werewolf.DEFEND)(said)


def test_a_list_of_seats_is_matched_whole():
    said = speech(evening.STILL_READING(seats=[1, 2, 5]))
    assert recogniser(evening.STILL_READING)(said)
    assert not recogniser(evening.STILL_READING, seats=[1, 2])(said)


def test_an_empty_brief_form_matches_nothing():
    assert not recogniser(werewolf.STAY_SILENT)(speech(evening.READY()))


def test_a_line_with_no_clips_is_known_by_its_caption():
    words = Line("[chime] | {seat} has the hot potato.")
    assert recogniser(words, seat=3)(speech(words(seat=3)))
    assert not recogniser(words, seat=4)(speech(words(seat=3)))


def test_quoted_words_may_run_across_the_phrases_of_a_line():
    line = werewolf.ACCUSES(seat=4, other=1)
    assert recogniser(str(line)[2:-2])(speech(line))
    assert not recogniser(str(line)[2:-2])(speech(evening.READY()))


@pytest.mark.parametrize(
    ("line", "values"), [("The moon is a balloon", {}), (evening.READY, {"seat": 1}), (SILENCE, {})]
)
def test_asking_after_a_line_that_does_not_exist_is_an_error(buttons, line, values):
    for check in (buttons.heard, buttons.hear):
        with pytest.raises(NoSuchLine):
            check(line, **values)
