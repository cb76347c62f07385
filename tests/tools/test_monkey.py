import pytest

from controller.config.settings import Settings
from controller.evening.phones.moderator_requests import ModeratorRequests
from controller.evening.rotation import Rotation
from controller.match.playback import Playback
from controller.storage import Store
from controller.storage.records import Guess, Look
from hardware import clock
from hardware.phones import messages as m
from sim.plan import Plan
from tools.monkey import one_game
from tools.monkey.tables import MODERATED, TABLES, WITH_GHOSTS, WITH_PHONES, Laid
from tools.monkey.variants import VARIANTS, Variant


@pytest.mark.parametrize(
    ("game", "kinds", "through_pins"),
    [
        ("werewolf", "buttons", True),
        ("werewolf", "buzzers", True),
        ("werewolf", "pods", False),
        ("werewolf", "phones", False),
        ("werewolf", "buttons,pods,phones", False),
        ("mercia", "pods", False),
        ("mercia", "phones", False),
        ("mercia-box", "buttons", False),
        ("mercia-box", "pods", False),
        ("mercia-box", "phones", False),
        ("mercia-box", "buzzers", False),
        ("mercia-box", "buttons,pods,phones", False),
        ("mercia-box", "gamepads", False),
    ],
)
@pytest.mark.long
def test_a_monkey_finds_no_crash_and_no_dead_end(game, kinds, through_pins):
    assert one_game(TABLES.index((game, kinds)), through_pins) >= 100


@pytest.mark.parametrize("kinds", ["pods", "buzzers", "gamepads", "buzzers,gamepads,buttons,pods,phones"])
@pytest.mark.long
def test_nor_does_one_that_unplugs_pods_and_swaps_handsets(kinds):
    assert one_game(TABLES.index(("werewolf", kinds)) + len(TABLES), through_pins=False) >= 100


@pytest.mark.long
@pytest.mark.parametrize("kinds", ["phones", "pods"])
def test_nor_does_one_among_ghosts_and_last_words(kinds, monkeypatch):
    """A monkey often stalls a game before a death, so games go on until one has guessed and looked."""
    moves, write = set(), Store.add_secret_entry

    def noting(store, game, entry):
        moves.add(type(entry.move))
        write(store, game, entry)

    monkeypatch.setattr(Store, "add_secret_entry", noting)
    for seed in range(WITH_GHOSTS.index(("werewolf", kinds)), 27 * len(WITH_GHOSTS), len(WITH_GHOSTS)):
        assert one_game(seed, through_pins=False, variant="ghosts")
        if moves >= {Guess, Look}:
            break
    assert moves >= {Guess, Look}


def test_a_planted_dead_end_is_found(monkeypatch):
    monkeypatch.setattr(Playback, "run", lambda self, moderator: clock.sleep(10**9))
    with pytest.raises(AssertionError, match="dead end"):
        one_game(0, through_pins=False)


@pytest.mark.long
@pytest.mark.parametrize("seed", [0, 1])
def test_nor_does_one_with_saved_decks_and_own_cards(seed):
    assert one_game(seed, through_pins=False, variant="decks") >= 100


@pytest.mark.parametrize(
    ("game", "kinds", "lap"),
    [
        ("werewolf", "phones", 1),
        ("werewolf", "buttons,pods,phones", 0),
        ("mercia", "phones", 1),
        ("mercia-box", "phones", 1),
    ],
)
@pytest.mark.long
def test_nor_does_one_that_moves_seats_between_phones(game, kinds, lap):
    seed = WITH_PHONES.index((game, kinds)) + lap * len(WITH_PHONES)
    assert one_game(seed, through_pins=False, variant="sharing") >= 100


@pytest.mark.long
def test_nor_does_one_at_a_table_of_over_sixteen_who_take_turns(monkeypatch):
    rotate, rotations = Rotation.rotate, []

    def noting(self):
        rotations.append(swapped := rotate(self))
        return swapped

    monkeypatch.setattr(Rotation, "rotate", noting)
    for seed in range(3, 9):
        assert one_game(seed, through_pins=False, variant="crowd") >= 100
        if rotations:
            break
    assert rotations


@pytest.mark.long
@pytest.mark.parametrize("table", [("werewolf", "guests"), ("mercia-box", "guests")], ids=str)
def test_nor_does_one_beside_a_careless_moderator(table, monkeypatch):
    take, taken = ModeratorRequests.take, set()

    def noting(self, request):
        taken.add(type(request))
        take(self, request)

    monkeypatch.setattr(ModeratorRequests, "take", noting)
    wanted = {m.EndStep, m.StepBack, m.MakeRuling, m.SetVoice, m.SetStepping, m.Join}
    # Some moderators seldom make a ruling, so games go on until every request has been sent.
    for seed in range(MODERATED.index(table), 4 * len(MODERATED), len(MODERATED)):
        assert one_game(seed, through_pins=False, variant="moderator") >= 100
        if taken >= wanted:
            break
    assert taken >= wanted


def test_a_seat_that_is_emptied_once_all_have_sat_down_is_no_dead_end(monkeypatch):
    async def add_a_guest_and_remove_them(table, random):
        page = table.phones.host_page()
        await clock.sleep(1000)
        page.send(m.AddGuest("Zed"))
        await clock.sleep(60_000)
        assert len(page.screen.room.sitters) == table.plan.seats
        page.send(m.RemoveGuests(("Zed",)))
        return 2

    plan = Plan(seats=5, table="phones", bots="random", dealing="table", laptop=True)
    laid = Laid(plan, Store.open(None, threaded=False), Settings())
    monkeypatch.setitem(VARIANTS, "five phones", Variant(1, lambda seed, random: laid))
    monkeypatch.setattr("tools.monkey.monkey", add_a_guest_and_remove_them)
    assert one_game(0, through_pins=False, variant="five phones") == 2
