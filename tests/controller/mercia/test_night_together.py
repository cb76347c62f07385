"""Mercia's night together, at the table."""

from collections import defaultdict
from dataclasses import replace

import pytest

from controller.config.settings import Settings
from controller.games.mercia import screen_words
from controller.games.mercia import words as mercia
from controller.games.mercia.kit import MERCIA as KIT
from controller.games.mercia.round_screens import RoundScreens
from controller.moderating.choices import Choices
from controller.storage import Archive, Store
from controller.wording import evening
from engine.story import parse, play
from tests.controller.rig import MERCIA, plan
from wolfmoot.cli import main

TOGETHER = Settings(rules={"mercia": {"night": "together"}})
DEAL = (*MERCIA, "priest:grave-robber")
# For each round: a seat whose count is in it, and its real picks.
PICKS = {1: (5, "arsonist", 2), 2: (1, "werewolf", 3), 3: (4, "sinner", 2)}


@pytest.fixture
def night(make_table):
    def night(kind="pods", store=None, **more):
        table = make_table(plan(DEAL, table=kind, **more), TOGETHER, store)
        table.until("night 1")
        return table.without_bots()

    return night


def act(table, seat, action, target):
    table.pick(seat, "round-what", action)
    table.pick(seat, "round-who", target)


def test_a_night_takes_75_seconds_or_less_as_the_lobby_says(night):
    table = night()
    dusk = table.of_kind("phase")[-1]["t"]
    table.until("day 2")
    seconds = (table.of_kind("phase")[-1]["t"] - dusk) / 1000
    assert 60 < seconds <= 75
    assert seconds == pytest.approx(KIT.night_seconds(Choices(KIT, TOGETHER, table.store), 6), abs=1)
    assert not any("your eyes" in line for line in table.lines)


def looks(table):
    """What a neighbour could make out of each seat's screens in one night: their shapes, and their times."""
    seen, plays = defaultdict(list), {1: {2: "cultist", 3: "cultist", 5: "arsonist"}, 2: {1: "werewolf"}}
    plays[3] = {4: "sinner", 6: "grave-robber"}

    def look():
        for seat in range(1, 7):
            own = table.sim.screens.seat(seat)
            shape = [(it.kind, it.style, len(it.choices), it.back, it.text.count("\n")) for it in own.asks]
            rows = [len(it.text) <= 26 and all(len(c.help) <= 26 for c in it.choices) for it in own.asks]
            note = own.note and (own.note.text.count("\n"), own.note.big)
            seen[seat].append((shape, rows, note))

    for number, real in plays.items():
        table.hear(mercia.ROUNDS[number])
        for _ in range(4):
            table.wait(1)
            look()
            for seat in range(1, 7):
                for ask in table.sim.screens.seat(seat).asks:
                    offered = [choice.value for choice in ask.choices if not choice.barred]
                    value = real[seat] if real.get(seat) in offered else offered[-1 if seat == 1 else 0]
                    value = 2 if (seat, ask.kind) == (1, "round-who") else value
                    table.answer(seat, ask.kind, value)
        table.until(lambda: screen_words.MORE_ON_CARD in table.sim.screens.seat(1).note.text)
        look()
    return seen


def tells(table):
    seen = looks(table)
    return [seat for seat in seen if seen[seat] != seen[1]]


def test_nothing_tells_a_real_pick_from_a_decoy(night):
    table = night("phones")
    assert tells(table) == []
    table.hear(mercia.FOUND_DEAD, seat=2, villager="Bishop")
    table.hear(mercia.TRACK_RISES["fire"], few=2)


@pytest.mark.parametrize("plant", ["list", "result"])
def test_a_planted_difference_is_caught(night, monkeypatch, plant):
    everybody, result = RoundScreens._everybody, RoundScreens.result

    def only_legal(self, question):
        return tuple(option for option in everybody(self, question) if not option.barred)

    def unpadded(self, seat, unanswered):
        note = result(self, seat, unanswered)
        return replace(note, text=note.text.replace(screen_words.FILLERS[0] + "\n", ""))

    monkeypatch.setattr(
        RoundScreens, *(("_everybody", only_legal) if plant == "list" else ("result", unpadded))
    )
    assert tells(night("phones"))


def morning(table):
    table.until("day 2")
    table.until("action")
    view = table.sim.screens.public().table
    return view.tracks[0].value, [place.seat for place in view.places if not place.alive], table.peek(4)


@pytest.mark.parametrize("number", PICKS)
@pytest.mark.parametrize("mishap", ["pause", "undo", "leaver", "power cut"])
def test_a_mishap_in_a_round_loses_no_pick(night, make_table, tmp_path, mishap, number):
    table = night("phones", Store.open(tmp_path, threaded=False))
    for each, (seat, action, target) in PICKS.items():
        table.hear(mercia.ROUNDS[each])
        table.pick(seat, "round-what", action)
        if each == number and mishap == "power cut":
            table.close()
            store = Store.open(tmp_path, threaded=False)
            table = make_table(plan(DEAL, table="phones", resume=True), TOGETHER, store).without_bots()
        elif each == number and mishap == "pause":
            table.from_the_menu("go-on")
        elif each == number:
            table.from_the_menu("leave")
            table.menu("leave", 6)
            table.menu("sure-leave", "leave")
            if mishap == "undo":
                table.hear(mercia.ROUNDS[each])
                table.from_the_menu("undo")
                table.menu("undo", "undo")
                table.hear(evening.UNDONE)
        table.pick(seat, "round-who", target)
    fire, dead, card = morning(table)
    assert (fire, dead) == (2, [3, 6] if mishap == "leaver" else [3]) and "Cultist" in card


def test_a_result_is_shown_and_can_be_read_again_in_the_morning(night):
    table = night()
    act(table, 2, "cultist", 1)
    table.until(lambda: "Seat 2 chose: Cultist" in table.screen(3), 30)
    assert "You suspect Seat 1" in table.screen(2) or "You chose: Cultist" in table.screen(2)
    table.hear(mercia.ROUNDS[2])
    act(table, 1, "werewolf", 4)
    table.hear(mercia.ROUNDS[3])
    table.wait(1)
    assert screen_words.KILLED_BRIEF in table.screen(4)
    table.until("day 2")
    pages = {page.title: page.text for page in table.sim.screens.seat(3).secrets}
    assert "chose: Cultist" in pages[screen_words.LAST_NIGHT]


def test_the_recap_tells_who_suspected_whom_and_its_story_replays(make_table, tmp_path, capsys):
    table = make_table(
        plan(DEAL, bots="smart", table="phones"), TOGETHER, Store.open(tmp_path, threaded=False)
    )
    table.until("rematch")
    table.close()
    assert main(["recap", "--data", str(tmp_path)]) == 0
    recap = capsys.readouterr().out
    assert " suspects " in recap
    assert all("Count 11" in line for line in recap.splitlines() if "opens the grave" in line)
    assert main(["recap", "--data", str(tmp_path), "--story", str(tmp_path / "game.story")]) == 0
    with Archive(tmp_path) as archive:
        assert play(parse((tmp_path / "game.story").read_text())).events[-1] == archive.last_decided().ending


def test_a_short_choice_is_named_since_every_row_looks_alike(night):
    table = night("phones")
    table.hear(mercia.ROUNDS[2])
    act(table, 1, "werewolf", 3)
    table.hear(mercia.ROUNDS[3])
    table.pick(6, "round-what", "grave-robber")
    (ask,) = table.phone(6).asks
    assert ask.text.startswith("Pick from: Cleo") and len(ask.choices) == 6
