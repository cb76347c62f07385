"""Mercia's night together, at the table."""

import re
from collections import defaultdict

import pytest

from controller.config.settings import Settings
from controller.games.mercia import descriptions, night_notes
from controller.games.mercia import words as mercia
from controller.games.mercia.kit import MERCIA as KIT
from controller.games.mercia.round_screens import MOST_LETTERS, RoundScreens
from controller.moderating.choices import Choices
from controller.moderating.rounds import PICK_LETTERS, NightRound
from controller.seats.pod_screen import PodScreen
from controller.storage import Archive, Store
from controller.wording import evening
from engine.game import BACK
from engine.messages import ENGLISH
from engine.story.parser import parse
from engine.story_runner import play
from hardware.phones.messages import Answer
from hardware.pods.screen import words as pod_words
from sim.plan import Plan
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
    assert seconds == pytest.approx(Choices(KIT, TOGETHER, table.store).night_lengths(6).later, abs=1)
    assert not any("your eyes" in line for line in table.lines)


def looks(table):
    """What a neighbour could make out of each seat's screens in one night: their shapes, and their times.

    Each seat makes its picks, and then goes back through them.
    """
    seen, plays = defaultdict(list), {1: {2: "cultist", 3: "cultist", 5: "arsonist"}, 2: {1: "werewolf"}}
    plays[3] = {4: "sinner", 6: "grave-robber"}

    def look():
        for seat in range(1, 7):
            own = table.sim.screens.seat(seat)
            shapes = [
                (it.kind, it.style, len(it.choices), it.button, bool(it.text), marks(it, seat))
                for it in own.asks
            ]
            seen[seat].append((shapes, [it.answer is None for it in own.asks], own.note and own.note.big))

    for number, real in plays.items():
        table.hear(mercia.ROUNDS[number])
        for _ in range(6 if number == 3 else 4):
            table.wait(0.7)
            look()
            for seat in range(1, 7):
                (ask,) = table.sim.screens.seat(seat).asks
                offered = [choice.value for choice in ask.choices if not choice.barred]
                value = real[seat] if real.get(seat) in offered else offered[-1 if seat == 1 else 0]
                value = 2 if (seat, ask.kind) == (1, "round-who") else value
                table.send(table.phone(seat), Answer(ask.number, ask.back or value))
        results(table)
        look()
    return seen


def marks(ask, reader):
    return sum(len(set(choice.picked_by) - {reader}) + choice.cover_marks for choice in ask.choices)


def results(table):
    table.until(lambda: table.sim.screens.public().closes_at is None)
    table.wait(0.5)
    return {seat: str(table.sim.screens.seat(seat).note.text) for seat in range(1, 7)}


def tells(table):
    seen = looks(table)
    return [seat for seat in seen if seen[seat] != seen[1]]


def test_nothing_tells_a_real_pick_from_a_decoy(night):
    table = night("phones")
    assert tells(table) == []
    table.hear(descriptions.DEATHS_AT_DAWN[0], seat=2, villager="Bishop")
    table.hear(descriptions.TRACK_RISES["fire"], few=2)


@pytest.mark.parametrize("menu", ["_everybody", "_first_menu"])
def test_a_list_of_only_what_can_be_picked_is_caught(night, monkeypatch, menu):
    whole = getattr(RoundScreens, menu)
    monkeypatch.setattr(RoundScreens, menu, lambda *args: tuple(it for it in whole(*args) if not it.barred))
    assert tells(night("phones"))


def test_a_screen_with_no_marks_of_cover_is_caught(night, monkeypatch):
    monkeypatch.setattr(RoundScreens, "marks", 0)
    assert tells(night("phones"))


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.long
def test_on_a_pod_the_words_of_every_pick_leave_the_same_room_for_its_menu(make_table, monkeypatch, seed):
    shapes, lay_out = set(), PodScreen.screen

    def watched(self, public, own, cursor, hurry):
        screen = lay_out(self, public, own, cursor, hurry)
        if public.night and screen.menu:
            rows = [row.removeprefix("> ") for row in pod_words(screen).splitlines()]
            shapes.add(sum(any(it.startswith(row.rstrip(".…")) for it in screen.menu) for row in rows))
        return screen

    monkeypatch.setattr(PodScreen, "screen", watched)
    make_table(Plan("mercia", 9, "pods", bots="random", seed=seed), TOGETHER).until("day 4")
    assert shapes == {2}


def test_partners_see_each_others_picks_and_can_change_their_own(night):
    table = night("phones")
    table.hear(mercia.ROUNDS[1])
    act(table, 2, "cultist", 1)
    picked = {seat: {it.value: it.picked_by for it in table.phone(seat).asks[0].choices} for seat in (3, 5)}
    assert picked[3]["cultist"] == (2,) and not any(picked[5].values())
    act(table, 3, "suspect", 1)
    table.answer(3, "round-who", BACK)
    act(table, 3, "cultist", 4)
    assert results(table)[3] == "You and Ben chose to work at the Ritual."
    table.hear(descriptions.TRACK_RISES["ritual"], few=2)


def test_a_martyr_with_nobody_to_save_is_not_told_that_time_ran_out(make_table):
    table = make_table(plan((*MERCIA, "priest:martyr"), table="phones"), TOGETHER)
    table.until("night 1")
    table.without_bots().until("day 2")
    card = " ".join(str(page.text) for page in table.sim.screens.seat(6).secrets)
    assert str(night_notes.DID_NOT_ACT) in card and "Time ran out" not in card


def test_a_result_is_whole_and_says_what_was_lost(night):
    table = night("phones")
    table.hear(mercia.ROUNDS[1])
    table.pick(5, "round-what", "arsonist")
    act(table, 1, "trust", 2)
    first = results(table)
    assert first[5] == 'Time ran out at "Soak whose house?", so you took no action.'
    assert first[1] == "You trust Ben. That is only a hunch, and changes nothing."
    assert first[2].startswith(str(night_notes.NO_CHOICE)) and first[4] == str(night_notes.NO_HUNCH)
    table.hear(mercia.ROUNDS[2])
    act(table, 1, "werewolf", 5)
    second = results(table)
    assert second[1] == (
        "You chose to kill Edith (Noble). Tonight Edith was struck down, but only dawn will tell who is dead."
    )
    assert second[2] == f"Earlier tonight: {night_notes.NO_CHOICE}" and second[4] == str(night_notes.NO_HUNCH)
    assert [str(page.text) for page in table.sim.screens.seat(5).secrets if "Time ran" in str(page.text)] == [
        first[5]
    ]
    table.hear(mercia.ROUNDS[3])
    act(table, 6, "grave-robber", 5)
    assert 'Edith (Noble) held the Arsonist. Its goal is: "Win at 5' in table.phone(6).asks[0].text
    table.answer(6, "round-more", "yes")
    assert results(table)[6].startswith("Your Secret was the Grave Robber, and is now the Arsonist.")


def test_the_recap_and_the_story_tell_only_the_picks_that_stood(night, tmp_path, capsys):
    table = night("phones", Store.open(tmp_path, threaded=False))
    table.hear(mercia.ROUNDS[1])
    act(table, 4, "trust", 1)
    table.answer(4, "round-who", 2)
    table.hear(mercia.ROUNDS[2])
    act(table, 1, "suspect", 6)
    table.answer(1, "round-who", BACK)
    act(table, 1, "werewolf", 3)
    table.answer(1, "round-who", 5)
    table.sim.audience.members.append(table.sim.players)
    table.until("rematch")
    table.close()
    assert main(["recap", "--data", str(tmp_path)]) == 0
    first_night = capsys.readouterr().out.partition("Day 2")[0]
    assert re.findall(r"(hunts|trusts|suspects) (\w+)", first_night) == [
        ("hunts", "Edith"),
        ("trusts", "Ben"),
    ]
    assert main(["recap", "--data", str(tmp_path), "--story", str(tmp_path / "game.story")]) == 0
    assert re.findall(r"werewolf \d", (tmp_path / "game.story").read_text()) == ["werewolf 5"]


def morning(table):
    table.until("day 2")
    table.until("action")
    view = table.sim.screens.public().table
    return view.tracks[0].value, [place.seat for place in view.places if not place.alive], table.peek(4)


@pytest.mark.parametrize("number", PICKS)
@pytest.mark.parametrize("mishap", ["pause", "undo", "leaver", "power cut"])
@pytest.mark.long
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
    table.until(lambda: "Seat 2 chose to work" in table.screen(3), 30)
    assert "You chose to work at the Ritual." in table.screen(2)
    table.hear(mercia.ROUNDS[2])
    act(table, 1, "werewolf", 4)
    table.hear(mercia.ROUNDS[3])
    table.wait(1)
    assert "You were struck down, so play a hunch." in table.screen(4)
    table.until("day 2")
    pages = {str(page.title): str(page.text) for page in table.sim.screens.seat(3).secrets}
    assert "Seat 2 chose to work at the Ritual." in pages["Last night"]


@pytest.mark.long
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
    assert ask.text.startswith("You can pick only Cleo.") and len(ask.choices) == 6


def test_the_first_menu_says_what_each_tile_does_and_that_a_hunch_is_a_pass(night):
    table = night("phones")
    table.hear(mercia.ROUNDS[1])
    table.wait(0.1)
    (real,), (decoy,) = table.phone(2).asks, table.phone(1).asks
    assert [it.label for it in real.choices] == ["Work at the Ritual", "Pass: suspect", "Pass: trust"]
    assert [it.label for it in decoy.choices] == ["Hunch: suspect", "Hunch: trust", "Hunch: tip to win"]
    assert real.text.startswith("With you: Cleo. Act, or pass: a hunch takes the place of your action.")
    assert real.choices[1].help.startswith("You pass: this hunch takes the place of your action.")


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.long
def test_on_a_phone_every_text_and_help_of_a_round_is_about_as_long(make_table, monkeypatch, seed):
    texts, make = set(), NightRound._prompt

    def watched(self, question):
        prompt = make(self, question)
        shown = (prompt.text, *(option.help for option in prompt.options))
        texts.update(ENGLISH.text(it, on_phone=True) for it in shown if it)
        return prompt

    monkeypatch.setattr(NightRound, "_prompt", watched)
    make_table(Plan("mercia", 16, "phones", bots="random", seed=seed), TOGETHER).until("day 3", 7200)
    assert len(texts) > 15 and [it for it in texts if not PICK_LETTERS - 20 <= len(it) <= MOST_LETTERS] == []
