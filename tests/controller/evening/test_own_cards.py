"""A moderator's own card: made on the host's page, dealt, called, counted and retold."""

from random import Random

import pytest

from controller.games.werewolf import role_words
from controller.seats.human_moderator import HumanModerator
from controller.storage import Archive, Store
from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.phrases import phrases
from engine.chance import Chance
from engine.errors import BadInput
from engine.events import Ended
from engine.games import rules_for
from engine.rules import Deal
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.deck import MARKED_CARD, playing_cards
from engine.werewolf.own_cards import OWN_IDS, OwnCard, with_own_cards
from hardware.phones import messages as m
from tests.controller.evening.hosting import FIVE, guests, refusal
from tools.monkey.deck_wishes import save_deck_of_own_cards
from wolfmoot.cli import main

# Each would be filled in, cut or obeyed, if it were taken for anything but text.
NAME, TEXT, CALL = "imp {seat} <b>", "Curse {who}. | [howl] 100%", "Imp {n}, wake. | [knell] {yes}"
IMP = m.PutOwnCard(NAME, "wolves", TEXT, CALL)
DEAL = ("werewolf", "own-1", "seer", *["villager"] * 4)


def begun(side, call=CALL):
    card = {"id": "own-1", "name": NAME, "side": side, "text": TEXT, "call": call}
    rules = rules_for("werewolf", {"own_cards": [card], "reveal": "all"})
    return rules.start(Deal(DEAL), Chance(0))


@pytest.mark.parametrize(
    ("side", "dead", "reason", "winners"),
    [
        ("village", [1], "village", (2, 3, 4, 5, 6, 7)),
        ("wolves", [3, 4, 5], "wolves", (1, 2)),
        ("wolves", [1, 2], "village", (3, 4, 5, 6, 7)),
        ("alone", [1], "village", (3, 4, 5, 6, 7)),
        ("alone", [3, 4, 5, 6, 7], "own-1", (2,)),
    ],
)
def test_the_seer_and_the_ending_go_by_its_side(side, dead, reason, winners):
    game = begun(side)
    assert game.moot.seems_wolf(2) == (side == "wolves")
    for seat in dead:
        assert not isinstance(game.events[-1], Ended)
        game.kill(seat, "vote")
        game.settle()
    assert (game.events[-1].reason, game.events[-1].winners) == (reason, winners)


@pytest.mark.parametrize("call", [CALL, ""])
def test_one_with_a_call_is_called_though_it_is_known_to_be_dead(call):
    plan = begun("village", call).plan
    calls = plan.possible_calls(plan.public(3, True, ("own-1", "seer"), ()))
    assert [each.id for each in calls] == ["wolves", *["own-1"] * bool(call)]


def test_no_flag_can_give_one():
    with pytest.raises(BadInput, match="host's page"):
        rules_for("werewolf", {"own_cards": "imp"})


def test_the_builder_adds_changes_and_deletes_one_and_gives_no_odds(lobby):
    table = lobby(bot_seats=7)
    host = table.host_page
    table.send(host, IMP)
    deck = host.screen.setup.deck
    card = deck.cards[-1]
    assert (card.face.name, card.face.kind, card.count) == (NAME, "Wolves", 1) and TEXT in card.face.text
    assert not deck.odds and "cannot judge" in deck.odds_note
    assert refusal(table, host, m.Start()).startswith(f"Only a moderator can rule on {NAME}.")

    table.send(host, m.PutOwnCard("Imp", "alone", "A\x1b[2J\u202e\nB", card="own-1"))
    assert [(it.name, it.side, it.text) for it in host.screen.setup.deck.own_cards] == [
        ("Imp", "alone", "A[2J B")
    ]
    for bad, cause in (
        (m.PutOwnCard("ЅEER", "village"), "called Seer already"),
        (m.PutOwnCard("imp", "village"), "called Imp already"),
        (m.PutOwnCard("", "village"), "Type a name"),
        (m.PutOwnCard("Ogre", "lovers"), "side"),
        (m.PutOwnCard("Ogre", "alone", call="x" * 301), "300 characters"),
        (m.PutOwnCard("Ogre", "alone", card="seer"), "no longer there"),
    ):
        assert cause in refusal(table, host, bad)

    table.send(host, m.SaveDeck("Imps"))
    table.send(host, m.ChangeDeck("own-1", -1))
    assert not host.screen.setup.obstacle and host.screen.setup.deck.own_cards
    table.send(host, m.DeleteOwnCard("own-1"))
    assert not host.screen.setup.deck.own_cards
    table.send(host, m.UseDeck(1))
    assert (host.screen.setup.deck.cards[-1].face.name, host.screen.setup.deck.cards[-1].count) == ("Imp", 1)
    for letter in "BCDEFGH":
        assert not refusal(table, host, m.PutOwnCard(letter, "village"))
    assert f"can have {len(OWN_IDS)} cards" in refusal(table, host, m.PutOwnCard("I", "village"))


def test_the_voice_has_a_recorded_line_and_the_caption_has_the_cards_words():
    roles = begun("alone").roles
    imp = roles["own-1"]
    call = role_words.wake(roles, roles.calls["own-1"])
    assert (str(call), phrases(call)) == (CALL, ["If you hold", "house card one,", "open your eyes."])
    for line in (
        call,
        role_words.sleep(imp),
        role_words.summary(roles, imp),
        role_words.victory(roles, imp.side),
    ):
        assert "imp {seat} <b>" in str(line) or line is call
        assert len(SHIPPED_CLIPS.paths(phrases(line))) == len(phrases(line))


@pytest.mark.long
@pytest.mark.parametrize("night", ["called", "together"])
def test_it_is_shown_points_outlasts_a_restart_and_is_retold(lobby, tmp_path, capsys, night):
    deal = DEAL[:5]
    with Store.open(tmp_path, threaded=False) as store:
        table = lobby(store)
        table.send(table.host_page, m.PutOwnCard(NAME, "village", TEXT, CALL))
        table.send(table.host_page, m.SetOption("night", int(night == "together")))
        table.close()
    with Store.open(tmp_path, threaded=False) as store:
        table = lobby(store, deal=deal)
        table.sim.roster.moderator = HumanModerator(stepping=False)
        table.sim.roster.moderators_page_is_open = True
        pages = guests(table, *FIVE)
        table.send(table.host_page, m.Start())
        imp = pages[1]

        def asked():
            for page in pages:
                for ask in page.asks:
                    if ask.kind != "own-1":
                        table.send(page, m.Answer(ask.number, ask.choices[0].value if ask.choices else "yes"))
            return next((ask for ask in imp.asks if ask.kind == "own-1"), None)

        while not (ask := asked()):
            assert table.phase != "day 1"
            table.wait(1)
        assert (imp.screen.own.table.own_card.name, ask.title) == (NAME, "Point at whom?")
        assert TEXT in imp.screen.own.table.own_card.text
        assert any(CALL in line for line in table.lines) == (night == "called")
        table.send(imp, m.Answer(ask.number, 3))
        table.until(lambda: table.phase == "day 1")
        table.close()
    with Store.open(tmp_path, threaded=False) as store:
        store.remember("choices werewolf", None)
    assert main(["sim", "--moderator", "--resume", "--seed", "1", "--data", str(tmp_path)]) == 0
    capsys.readouterr()
    assert main(["recap", "--data", str(tmp_path)]) == 0
    recap = capsys.readouterr().out
    assert f"{NAME} (Village). It says: “{TEXT}” Its call is: “{CALL}”" in recap
    assert f"Ben, the {NAME}, points at Cleo." in recap
    assert main(["recap", "--data", str(tmp_path), "--story", str(tmp_path / "imp.story")]) == 2
    assert "card of their own" in capsys.readouterr().err


def test_a_deck_with_more_roles_than_there_are_playing_cards_gets_marked_ones():
    roles = with_own_cards(SHIPPED, tuple(OwnCard(id, id, "village") for id in OWN_IDS))
    cards = playing_cards([*roles, *["werewolf"] * 8], roles)
    assert cards[OWN_IDS[-1]] == (MARKED_CARD,) and len(cards["werewolf"]) == 9


@pytest.mark.long
def test_a_flag_names_a_deck_of_them_for_a_moderator_alone(tmp_path, capsys):
    with Store.open(tmp_path, threaded=False) as store:
        save_deck_of_own_cards(store, "Club", 7, Random(1))
        store.remember("choices werewolf", None)
    flags = ["--seats", "7", "--seed", "1", "--data", str(tmp_path), "--option", "deck=club"]
    assert main(["sim", "--headless", *flags]) == 2
    assert "add --moderator" in capsys.readouterr().err
    assert main(["sim", "--moderator", *flags]) == 0
    with Archive(tmp_path) as archive:
        (game,) = archive.games()
    assert game.ending and set(OWN_IDS[:3]) <= set(game.setup.deal)
