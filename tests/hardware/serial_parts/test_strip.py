import pytest

from hardware.board import PortOutcome
from hardware.pins import LAMPS
from hardware.signals import Health, Part
from hardware.strip.layout import FILE, THREADING, Layout, kept_layout
from hardware.strip.wled import BRIGHTEST, SerialProtocol
from sim.serial_parts.wled import BOOT_MS, LIVE_MS

GONE, BACK = Health(Part.LAMPS, False), Health(Part.LAMPS, True)


@pytest.fixture
def rig(make_rig):
    rig = make_rig()
    rig.show("sun")
    assert not rig.board.can_be_seen()
    assert rig.plug(rig.wled) == [BACK]
    return rig


def test_the_model_has_the_controllers_faults(make_rig):
    rig = make_rig(by_itself=False)
    rig.plug(rig.wled)
    frame = SerialProtocol().frame(bytes([64, 0, 0]) + bytes(105))
    assert frame[:6].hex() == "416461002376"

    def after(*writes):
        for data in writes:
            rig.do(rig.wled.receive, data)
        return rig.lit

    assert after() == set(LAMPS)
    assert after(frame) == set()
    assert after(frame) == {"seat-1"} and rig.wled.pixels[0] == (32, 0, 0)
    assert after(frame[:-9], frame) == {"seat-1", "time-5", "moon", "sun"}
    rig.wait(LIVE_MS)
    assert after() == set(LAMPS)


def test_what_was_wanted_shows_as_soon_as_it_is_found_and_holds(rig):
    found_at = rig.sights[0][0]
    rig.wait(60_000)
    assert [(at - found_at < 1200, lit) for at, lit in rig.sights[1:]] == [(True, set()), (True, {"sun"})]
    assert rig.sights[2][0] - rig.sights[1][0] < 50


def test_each_lamp_has_its_own_pixel_and_one_colour_whatever_else_is_lit(rig):
    rig.show(*LAMPS)
    rig.wait(30)
    together = rig.usb.colours
    for lamp in LAMPS:
        rig.show(lamp)
        rig.wait(30)
        assert rig.usb.colours == {lamp: together[lamp]}
    assert len({together[f"seat-{n}"] for n in range(1, 17)}) == 1
    assert together["fire-1"][0] == round(0.6 * BRIGHTEST)
    assert max(Layout().encode((255, 255, 255), 100)) < ord("A")


def test_frames_never_queue_and_the_newest_wins(rig):
    rig.wait(300)
    for seat in range(1, 17):
        rig.show(f"seat-{seat}")
        rig.wait(1)
    rig.wait(14)
    assert [lit for _, lit in rig.sights[-3:]] == [{"seat-1"}, {"seat-10"}, {"seat-16"}]


@pytest.mark.parametrize("by", [1, 40, 108, 111])
def test_a_cut_frame_is_mended_within_two_seconds(rig, by):
    rig.wled.cut_next_frame(by)
    rig.show("seat-3", "moon")
    assert rig.wait(2100) == []
    assert rig.lit == {"seat-3", "moon"}


def test_it_is_found_though_the_last_table_died_in_the_middle_of_a_frame(make_rig):
    rig = make_rig()
    rig.show("sun")
    rig.do(rig.bus.plug, rig.wled)
    rig.do(rig.wled.receive, SerialProtocol().frame(bytes(108)) + SerialProtocol().frame(bytes(300))[:7])
    rig.wait(1200)
    assert rig.usb.colours == {"sun": (38, 27, 0)}


def test_unplugged_restarted_or_hung_it_is_reported_and_comes_back_as_it_was(rig):
    before = rig.usb.colours
    assert rig.unplug(rig.wled) == [GONE]
    assert not rig.board.can_be_seen()
    assert (rig.plug(rig.wled), rig.usb.colours) == ([BACK], before)
    rig.do(rig.wled.restart)
    assert (rig.wait(BOOT_MS + 100), rig.usb.colours) == ([GONE, BACK], before)
    rig.wled.hung = True
    assert (rig.wait(5000), rig.outcomes, rig.lit) == ([GONE], [PortOutcome.MUTE], set())
    rig.wled.hung = False
    assert (rig.wait(1100), rig.usb.colours) == ([BACK], before)


def test_it_goes_dark_on_exit_and_stays_dark(rig):
    rig.do(rig.board.close)
    assert rig.wait(30) == []
    assert rig.lit == set()
    rig.wait(10_000)
    assert rig.lit == set()


@pytest.mark.parametrize(("threaded", "seen"), [(THREADING, True), (THREADING[::-1], False)])
def test_a_controller_set_to_30_pixels_says_how_to_fix_it_and_serves_if_the_ring_fits(
    make_rig, caplog, threaded, seen
):
    rig = make_rig(layout=Layout({lamp: n for n, lamp in enumerate(threaded)}))
    rig.wled.count = 30
    rig.plug(rig.wled)
    rig.wait(10_000)
    assert (rig.outcomes, rig.board.can_be_seen()) == ([PortOutcome.SHORT_STRIP], seen)
    assert ["set to 30 pixels" in it and "LED Preferences" in it for it in caplog.messages] == [True]


def test_a_learned_layout_is_kept_and_used(make_rig, tmp_path):
    assert kept_layout(tmp_path) == Layout()
    Layout({lamp: 49 - n for n, lamp in enumerate(THREADING)}, "grb").keep(tmp_path)
    rig = make_rig(layout=kept_layout(tmp_path))
    rig.show("fire-1")
    rig.plug(rig.wled)
    assert {n: it for n, it in enumerate(rig.wled.pixels) if any(it)} == {21: (5, 38, 0)}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("sun 36", ""), ("sun 36", "sun 1"), ("sun 36", "sun 101"), ("sun 36", "sun"), ("rgb", "red")],
)
def test_a_damaged_layout_is_a_warning_and_the_printed_order(tmp_path, caplog, right, wrong):
    Layout().keep(tmp_path)
    (tmp_path / FILE).write_text((tmp_path / FILE).read_text().replace(right, wrong))
    assert kept_layout(tmp_path) == Layout()
    assert "doctor --only strip" in caplog.text
