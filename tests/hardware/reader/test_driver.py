import pytest

from hardware.reader.protocol import HALT, with_crc
from hardware.signals import Health, Part, TagArrived, TagLeft, TagsStacked
from tests.hardware.rig import Rig

SEER, WOLF = "04a1b2c3d4e580", "04a1b2ffeedd81"


@pytest.fixture
def rig():
    rig = Rig()
    rig.want(True)
    return rig


def scanned(rig, uid):
    rig.field.place(uid)
    assert rig.wait(200) == [TagArrived(uid)]


def test_the_crc_matches_the_standards_examples():
    assert with_crc(b"\x00\x00").hex() == "0000a01e"
    assert with_crc(b"\x12\x34").hex() == "123426cf"
    assert HALT.hex() == "500057cd"


@pytest.mark.parametrize("uid", ["deadbeef", "88041122", SEER, "04112288445566", "0102030405060708090a"])
def test_a_resting_card_arrives_once_with_its_whole_id_and_leaves_once(rig, uid):
    scanned(rig, uid)
    assert rig.wait(30_000) == []
    rig.field.remove(uid)
    assert rig.wait(1000) == [TagLeft(uid)]


def test_two_missed_polls_are_not_a_removal(rig):
    scanned(rig, SEER)
    rig.field.remove(SEER)
    assert rig.wait(200) == []
    rig.field.place(SEER)
    assert rig.wait(1000) == []


def test_a_quick_swap_reports_both_cards(rig):
    scanned(rig, SEER)
    rig.field.remove(SEER)
    rig.field.place(WOLF)
    assert rig.wait(100) == [TagLeft(SEER), TagArrived(WOLF)]


def test_nothing_is_polled_while_no_scan_is_wanted(rig, monkeypatch):
    rig.want(False)
    monkeypatch.setattr(rig.field, "exchange", lambda *frame: pytest.fail("polled"))
    rig.field.place(SEER)
    assert rig.wait(5000) == []


def test_between_scans_a_resting_card_is_told_from_one_that_was_put_back(rig):
    scanned(rig, SEER)
    rig.want(False)
    rig.wait(2000)
    rig.want(True)
    assert rig.wait(2000) == []
    rig.want(False)
    rig.field.remove(SEER)
    rig.field.place(SEER)
    rig.want(True)
    assert rig.wait(2000) == [TagLeft(SEER), TagArrived(SEER)]


@pytest.mark.parametrize("other", [WOLF, "deadbeef", "04000000000000"])
def test_stacked_cards_are_reported_once_and_the_one_left_is_read(rig, other):
    rig.field.place(SEER)
    rig.field.place(other)
    assert rig.wait(3000) == [TagsStacked()]
    rig.field.remove(other)
    assert rig.wait(100) == [TagArrived(SEER)]


def test_a_card_laid_on_a_scanned_one_does_not_scan_that_again(rig):
    scanned(rig, SEER)
    rig.field.place(WOLF)
    assert rig.wait(1000) == [TagsStacked()]
    rig.field.remove(WOLF)
    assert rig.wait(1000) == []


def test_a_deaf_reader_is_reported_once_and_comes_back_by_itself(rig):
    scanned(rig, SEER)
    rig.field.go_deaf()
    assert rig.wait(10_000) == [Health(Part.READER, False)]
    assert not rig.board.working()
    rig.want(False)
    rig.want(True)
    assert rig.wait(3000) == []
    rig.field.recover()
    assert rig.wait(3000) == [Health(Part.READER, True)]
    rig.field.remove(SEER)
    rig.field.place(WOLF)
    assert rig.wait(100) == [TagLeft(SEER), TagArrived(WOLF)]


def test_a_chip_that_only_lost_its_set_up_is_restarted_without_a_word(rig):
    scanned(rig, SEER)
    rig.want(False)
    rig.field.go_deaf()
    rig.field.recover()
    rig.want(True)
    assert rig.wait(1000) == []
    assert rig.field.healthy()


def test_a_chip_that_is_deaf_but_looks_healthy_is_restarted_too(rig, monkeypatch):
    monkeypatch.setattr(rig.field, "exchange", lambda *frame: None)
    monkeypatch.setattr(rig.field, "restart", monkeypatch.undo)
    rig.field.place(SEER)
    assert rig.wait(6000) == [TagArrived(SEER)]


def test_a_missing_reader_is_not_mentioned_until_a_scan_is_wanted():
    rig = Rig()
    rig.field.go_deaf()
    assert not rig.board.working()
    rig.wait(60_000)
    assert rig.log == []
    rig.want(True)
    assert rig.wait(1) == [Health(Part.READER, False)]
