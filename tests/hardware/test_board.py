"""A board is a list of parts, with any number of a kind."""

from hardware import clock
from hardware.board import Board, ReaderDriver, SpeakerDriver
from hardware.signals import BoxKey, Health, HostKey, Key, Part, TagArrived
from sim.centre import SimCentre
from sim.clock import run

SUN = frozenset({"sun"})


def test_two_parts_of_a_kind_both_get_each_output_and_both_report():
    one, other, heard = SimCentre(), SimCentre(seed=1), []
    board = Board([*one.drivers(boxes=False), *other.drivers(boxes=True), SpeakerDriver()])

    async def main():
        board.start(heard.append)
        board.show(SUN)
        board.want(True)
        one.press(None, Key.NEXT)
        other.press(3, Key.YES)
        one.field.place("04010203")
        other.field.place("04050607")
        await clock.sleep(500)
        assert one.lit == other.lit == SUN
        board.close()

    run(main())
    keys = {HostKey(Key.NEXT, True), BoxKey(3, Key.YES, True)}
    assert set(heard) == keys | {TagArrived("04010203"), TagArrived("04050607")}
    assert board.has_boxes and board.has_host_keys
    assert not one.lit and not other.lit


def test_cards_can_be_read_while_any_reader_works():
    assert not Board([ReaderDriver()]).working()
    assert Board([ReaderDriver(), *SimCentre().drivers()]).working()


def test_a_board_with_no_parts_takes_every_output_and_reports_only_the_missing_speaker():
    board, heard = Board([]), []
    board.start(heard.append)
    board.show(SUN)
    board.want(True)
    board.speaker.say([])
    board.close()
    assert heard == [Health(Part.SPEAKER, False)]
    assert not (board.working() or board.has_boxes or board.has_host_keys or board.pods or board.phones)
