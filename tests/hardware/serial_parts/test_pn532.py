import pytest

from hardware.reader import Reader, pn532_frames
from hardware.reader.pn532_frames import ACK, FIELD_OFF, LIST_CARDS, TWO_RETRIES, WAKE_UP, Parser, command
from hardware.signals import Health, Part, TagArrived, TagLeft, TagsStacked
from sim.tags import Field

SEER, WOLF = "04a1b2c3d4e580", "04a1b2ffeedd81"
DEAD, BACK = Health(Part.READER, False), Health(Part.READER, True)


@pytest.fixture
def rig(make_rig):
    rig = make_rig()
    assert rig.plug(rig.pn532) == []
    rig.do(rig.board.want, True)
    return rig


def scanned(rig, uid):
    rig.field.place(uid)
    assert rig.wait(200) == [TagArrived(uid)]


def test_frames_are_those_that_other_drivers_send_and_take():
    assert command(pn532_frames.NORMAL_MODE).hex() == "0000ff05fbd4140100001700"
    assert command(b"\x02").hex() == "0000ff02fed4022a00"
    one = bytes.fromhex("0000ff0ff1d54b010100440007041122334455662a00")
    stream = b"\xff\x00" + ACK + one[:-2] + b"\x00\x00" + one
    parser = Parser()
    ack, body = [body for byte in stream for body in parser.feed(bytes([byte]))]
    assert [ack, body] == Parser().feed(stream)
    assert pn532_frames.cards_in(body[2:]) == (1, "04112233445566")
    assert pn532_frames.cards_in(body[2:-1]) == (0, "")


def test_the_model_has_the_chips_faults(make_rig):
    rig, said = make_rig(), []
    rig.pn532.power_on(said.append)

    def ask(data):
        said.clear()
        rig.do(rig.pn532.receive, data)
        rig.wait(1000)
        return [body for body in Parser().feed(b"".join(said)) if body]

    assert ask(command(b"\x02")) == []
    assert ask(WAKE_UP) == [b"\xd5\x15"]
    assert ask(command(LIST_CARDS)) == []
    ask(command(TWO_RETRIES))
    rig.field.place(SEER)
    assert [ask(command(LIST_CARDS))[0][2] for _ in range(4)] == [1, 0, 1, 0]
    assert [ask(command(FIELD_OFF) + command(LIST_CARDS))[1][2] for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("uid", ["deadbeef", "88041122", SEER, "0000ff00ff0000", "0102030405060708090a"])
def test_a_resting_card_arrives_once_with_the_id_that_an_rc522_gives(make_rig, rig, uid):
    scanned(rig, uid)
    assert rig.wait(30_000) == []
    rig.field.remove(uid)
    assert rig.wait(1000) == [TagLeft(uid)]
    wired = make_rig(others=[Reader(field := Field())])
    field.place(uid)
    wired.do(wired.board.want, True)
    assert wired.wait(1000) == [TagArrived(uid)]


def test_it_polls_only_while_a_scan_is_wanted_and_a_resting_card_does_not_arrive_again(rig):
    scanned(rig, SEER)
    rig.loop.advance(1000, lambda: rig.pn532.field_on)
    rig.do(rig.board.want, False)
    polls = rig.pn532.polls
    assert rig.wait(5000) == []
    assert (rig.pn532.polls, rig.pn532.field_on) == (polls, False)
    rig.do(rig.board.want, True)
    assert rig.wait(2000) == []


def test_a_quick_swap_reports_both_cards(rig):
    scanned(rig, SEER)
    rig.field.remove(SEER)
    rig.field.place(WOLF)
    assert rig.wait(200) == [TagLeft(SEER), TagArrived(WOLF)]


@pytest.mark.parametrize("wait", [0, 120, 240])
def test_neither_of_two_stacked_cards_is_taken_though_some_polls_find_just_one(rig, wait):
    rig.wait(wait)
    rig.field.place(SEER)
    rig.field.place(WOLF)
    assert rig.wait(5000) == [TagsStacked()]
    rig.field.remove(WOLF)
    assert rig.wait(200) == [TagArrived(SEER)]


def test_unplugged_it_says_so_at_once_and_comes_back_with_the_card_still_resting(rig):
    scanned(rig, SEER)
    assert rig.unplug(rig.pn532) == [DEAD]
    assert rig.board.exists() and not rig.board.working()
    assert rig.plug(rig.pn532) == [BACK]
    rig.field.remove(SEER)
    assert rig.wait(1000) == [TagLeft(SEER)]


def test_a_chip_that_falls_asleep_is_woken_without_a_word_and_one_that_hangs_is_reported(rig):
    rig.wait(300)
    rig.do(rig.pn532.reset)
    assert rig.wait(1000) == []
    scanned(rig, SEER)
    rig.pn532.hung = True
    assert rig.wait(10_000) == [DEAD]
    rig.do(rig.board.want, False)
    rig.pn532.hung = False
    assert rig.wait(2000) == [BACK]


def test_a_missing_rc522_is_a_fault_only_while_the_pn532_is_missing_too(make_rig):
    missing = Field()
    missing.go_deaf()
    rig = make_rig(others=[Reader(missing)])
    rig.plug(rig.pn532)
    rig.do(rig.board.want, True)
    assert rig.wait(5000) == []
    assert rig.unplug(rig.pn532) == [DEAD]
    assert rig.plug(rig.pn532) == [BACK]


def test_closing_in_the_middle_of_a_poll_leaves_the_field_off(rig):
    rig.loop.advance(1000, lambda: rig.pn532.field_on)
    rig.do(rig.board.close)
    assert rig.wait(1000) == []
    assert not rig.pn532.field_on
