"""A seat knows all that it should, and nothing else."""

from random import Random

import pytest

from engine import codec
from engine.chance import Chance
from engine.events import Ended
from engine.rules import Deal
from engine.story.parser import parse
from engine.story_runner import play
from engine.view import ONLOOKER
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.events import Informed, SeerLooked, WolfPicked
from tests.engine.werewolf.monkey import RULES, moments


@pytest.mark.parametrize("seed", range(12))
def test_a_view_holds_exactly_what_its_seat_may_know(seed):
    views = [RULES.view(seat) for seat in range(ONLOOKER, 6 + seed % 12)]
    looks, picks, shown = {}, {}, {}
    for game in moments(seed):
        state, events = game.state, game.take_events()
        if not events:
            continue
        cards = dict(enumerate(state.cards, 1))
        wolves = tuple(seat for seat, card in cards.items() if card == "werewolf")
        for event in events:
            if isinstance(event, SeerLooked):
                looks[event.target] = event.target in wolves
            elif isinstance(event, WolfPicked):
                picks[event.seat] = event.target
            elif getattr(event, "cause", "night") != "night":
                shown[event.seat] = cards[event.seat]
        picks = picks if state.night else {}
        for view in views:
            view.hear_all(events)
            assert (view.card, tuple(view.living)) == (cards.get(view.seat, ""), state.living)
            assert (view.night, view.round) == (state.night, state.round)
            assert view.wolves == (wolves if view.seat in wolves and state.round else ())
            assert view.picks == (picks if view.seat in state.wolves else {})
            assert view.looks == (looks if view.card == "seer" else {})
            assert view.shown == (cards if game.over else shown)
            assert (view.ending is not None) == game.over


def all_that_seat_8_meets(deal, seed):
    """Seat 7 dies on the first night and seat 6 is lynched. The night's other moves are random."""
    game, view, random = RULES.start(Deal(deal), Chance(seed)), RULES.view(8), Random(seed)
    met = []
    while game.state.phase != "day 2" or game.turn is None:
        if game.turn is None:
            game.proceed()
            continue
        turn = game.turn
        met.append((turn, game.question_for(8)))
        for question in game.questions:
            answers = {
                "wolves": [(question.seats[0], 7)] if game.state.round == 1 else [],
                "seer": [(question.seats[0], random.choice(question.options))],
                "nominate": [(1, 6)],
                "vote": [(seat, "yes") for seat in question.seats],
            }
            for seat, value in answers.get(question.kind, [(question.seats[0], "yes")]):
                game.answer(question.number, seat, value)
        if game.turn is turn:
            game.close()
    view.hear_all(game.events)
    assert not any(isinstance(event, Ended) for event in view.told)
    return met, game.question_for(8), view.told


def test_a_villager_meets_the_same_whoever_holds_the_cards_and_even_if_the_seer_is_the_victim():
    def deal(wolves, seer):
        return tuple("werewolf" if s in wolves else "seer" if s == seer else "villager" for s in range(1, 9))

    first = all_that_seat_8_meets(deal((1, 2), 3), 0)
    assert all_that_seat_8_meets(deal((3, 5), 1), 1) == first
    assert all_that_seat_8_meets(deal((2, 4), 7), 2) == first


def test_the_witchs_news_as_a_release_stored_it_equals_what_a_replay_gives():
    story = "game werewolf\ndeal werewolf witch" + " villager" * 4 + "\nnight 1: 1 werewolf 3"
    (news,) = (event for event in play(parse(story)).events if isinstance(event, Informed))
    stored = codec.decode(
        '{"kind":"informed","to":[2],"seat":2,"source":"witch",'
        '"text":"On night 1, the wolves picked {who}.","seats":[3],"yes":null,"card":""}'
    )
    assert codec.encode(stored) == codec.encode(news)
    assert news.words(SHIPPED.named).english == "On night {n}, the wolves picked {who}."
    assert str(stored.words(SHIPPED.named)) == "On night 1, the wolves picked seat 3."
