"""The rules on the phones, and how little the table then has to say."""

import pytest

from controller.games.werewolf import lobby_words
from controller.wording import evening
from engine.werewolf.deck import PRESETS
from hardware.phones import messages as m
from sim.plan import Plan
from tests.controller.evening.hosting import FIVE, guests
from tests.controller.rig import EIGHT, plan

SIXTEEN = tuple(f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP")


def written(page):
    return " ".join(text for section in page.screen.how_to_play.sections for text in section.paragraphs)


def dealt(page):
    cards = (card for section in page.screen.how_to_play.sections for card in section.cards)
    return {card.face.id: card.count for card in cards if card.count}


def choose(table, name, words):
    option = next(it for it in table.host_page.screen.setup.options if it.name == name)
    place = next(n for n, value in enumerate(option.values) if words in value)
    table.send(table.host_page, m.SetOption(name, place))


def test_the_rules_follow_the_hosts_choices_and_the_number_of_players(lobby):
    table = lobby()
    (ada,) = guests(table, "Ada")
    assert str(lobby_words.NOMINATING) in written(ada) and "until more" in ada.screen.how_to_play.about
    table.send(table.host_page, m.SetBots(6))
    assert dealt(ada) == {"werewolf": 2, "seer": 1, "villager": 4}
    choose(table, "vote", "points")
    table.send(table.host_page, m.ChangeDeck(preset="starter"))
    assert str(lobby_words.POINTING) in written(ada) and str(lobby_words.NOMINATING) not in written(ada)
    assert dealt(ada).keys() == {"werewolf", "sly-wolf", "seer", "doctor", "hunter", "villager"}
    assert ada.screen.how_to_play.eyes_open
    choose(table, "night", "eyes close")
    assert str(lobby_words.CALLED_NIGHTS) in written(ada) and not ada.screen.how_to_play.eyes_open


def test_a_deck_that_cannot_be_played_is_not_taught(lobby):
    table = lobby(bot_seats=4)
    (ada,) = guests(table, "Ada")
    table.send(table.host_page, m.ChangeDeck(card="werewolf", by=1))
    assert table.host_page.screen.setup.obstacle
    assert not dealt(ada) and str(lobby_words.SOME_WOLVES) in written(ada)
    for _ in range(3):
        table.send(table.host_page, m.ChangeDeck(card="werewolf", by=-1))
    assert ada.screen.how_to_play is None


@pytest.mark.parametrize("game", ["werewolf", "mercia", "mercia-box"])
def test_every_game_has_written_rules_that_name_no_key_even_beside_pods(lobby, game):
    table = lobby(game=game, table="pods,phones", laptop=False)
    table.tap(1, "yes")
    (ada,) = guests(table, "Ada", first=20)
    assert ada.screen.how_to_play.title == ada.screen.room.title and "werewolf" in dealt(ada)
    assert not [key for key in ("press ", "hold no", "hold yes") if key in written(ada).lower()]
    assert ada.screen.how_to_play.has_practice == (game != "mercia-box")


def test_in_play_the_rules_go_only_to_a_watcher_and_for_one_phase_to_a_phone_that_comes_back(make_table):
    table = make_table(plan(EIGHT, table="phones", laptop=True, bots="random"))
    table.until("ready")
    table.wait(0.01)
    lesson = table.phone(1).screen.how_to_play
    table.until("night 1")
    (late,) = guests(table, "Zed", first=20)
    assert lesson and late.screen.how_to_play == lesson and table.phone(1).screen.how_to_play is None
    table.do(table.phone(1).close)
    table.do(table.phone(1).open)
    table.wait(10)
    assert (table.phone(1).screen.how_to_play, table.phone(2).screen.how_to_play) == (lesson, None)
    table.until("day 1")
    table.wait(0.1)
    assert table.phone(1).screen.how_to_play is None and late.screen.how_to_play == lesson


@pytest.mark.parametrize(
    ("game", "preset", "seats"),
    [*(("werewolf", preset, 16) for preset in PRESETS), ("werewolf", "classic", 5), ("mercia", "", 16)],
)
@pytest.mark.long
def test_on_phones_play_begins_within_90_seconds_though_nobody_taps_ready(lobby, game, preset, seats):
    table = lobby(game=game)
    guests(table, *SIXTEEN[:seats])
    if preset:
        table.send(table.host_page, m.ChangeDeck(preset=preset))
    began = table.loop.ms
    table.send(table.host_page, m.Start())
    table.until(lambda: any(ask.kind != "ready" for seat in range(1, seats + 1) for ask in asks(table, seat)))
    print(f"{game} {preset}, {seats} seats: {(table.loop.ms - began) / 1000} s")
    assert table.loop.ms - began <= 90_000
    assert table.heard(evening.RULES_ON_YOUR_PHONE) and not table.heard(evening.PRACTICE_INTRO)


def asks(table, seat):
    return table.sim.screens.asks(seat)


def rematch(table):
    table.menu("rematch", "rematch")
    table.until(lambda: table.phase == "night 1")
    table.until("rematch")


@pytest.mark.parametrize(
    ("kinds", "lines"),
    [
        ("phones", (lobby_words.IN_SHORT, evening.RULES_ON_YOUR_PHONE)),
        ("pods,phones", (lobby_words.WINNING, evening.PRACTICE_INTRO)),
    ],
)
def test_a_rematch_is_taught_only_if_somebody_is_new(make_table, kinds, lines):
    table = make_table(Plan("werewolf", 6, kinds, bots="random", briefing=True, dealing="table"))
    table.until("rematch")
    rematch(table)
    assert [len(table.times_of(line)) for line in lines] == [1, 1]
    guests(table, "Zed", first=20)
    table.menu("rematch", "rematch")
    table.until("ready")
    assert [len(table.times_of(line)) for line in lines] == [2, 2]


@pytest.mark.parametrize("game", ["werewolf", "mercia"])
def test_the_hosts_page_gives_one_length_for_a_night(lobby, game):
    table = lobby(game=game)
    guests(table, *FIVE)
    setup = table.host_page.screen.setup
    assert setup.night.startswith("A night takes") and (not setup.deck or setup.deck.night == setup.night)
    assert not [value for option in setup.options for value in option.values if "A night takes" in value]
    pace = next(option for option in setup.options if option.name == "pace")
    assert "would" not in pace.values[pace.place]
    night = next(option for option in setup.options if option.name == "night")
    assert "Nights would be" in night.values[1 - night.place]
    assert game != "werewolf" or "The pace is brisk. Nights would be shorter." in pace.values
