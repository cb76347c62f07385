"""What holds in every game, checked over seeded random ones."""

from collections import Counter
from random import Random

import msgspec
import pytest

from engine import codec
from engine.chance import Chance
from engine.errors import Refused
from engine.events import NOBODY, Died, Ended, Holds, Left, PhaseBegan
from engine.game import BACK, PASS
from engine.mercia import events as e
from engine.mercia.board import BOARD_EVENTS, TOKENS, Board
from engine.mercia.catalogue import SHIPPED
from engine.story.parser import parse
from engine.story_runner import play
from tests.engine.mercia.replay import story_of
from tests.engine.mercia.table import Table, random_move, random_table

PUBLIC = {e.SetUp, e.Acted, e.Passed, e.TurnLost, e.Turned, e.Absorbed, e.Fizzled, e.Marked, e.CurfewSet}
PUBLIC |= {e.UsedUp, e.PhantomTaken, e.SecretRevealed, e.Won, *BOARD_EVENTS} - {e.Revived}
OWN = (Holds, e.HoldsInactive, e.HoldsPhantom, e.Remembers, e.SecretSeen, e.Learned, e.Wakes, e.Slept)
SHOWS = {
    "inquisitor",
    "scholar",
    "barkeep",
    "hierophant",
    "blackmailer",
    "grave-robber",
    "black-mass",
    "lantern",
}


def is_awake(view):
    return view.woke is not None if view.night else view.alive


def check_conserved(table):
    state = table.game.state
    hands = [held for each in state.players.values() for held in (each.secret, each.inactive) if held]
    assert sorted(held.card for held in hands) == sorted(
        c for hand in table.deal for c in hand.split(":")[1:]
    )
    assert sorted(sum(state.board.items.values(), (*state.pile, *state.discards))) == sorted(SHIPPED.items)
    assert Counter(sum(state.board.tokens.values(), ())) <= Counter(TOKENS)
    assert {*state.board.tokens, *state.board.items} <= set(state.board.living)
    phantoms = state.phantoms + [each.phantom.card for each in state.players.values() if each.phantom]
    assert sorted(phantoms) == sorted(SHIPPED.phantoms if state.options.phantoms else ())
    assert all(0 <= state.board.tracks[track] <= length for track, length in state.lengths.items())


def check_questions(table):
    game = table.game
    asked = [seat for question in game.questions for seat in question.seats]
    assert len(asked) == len(set(asked))
    for seat in asked:
        view, question = table.views[seat], game.question_for(seat)
        assert seat not in game.state.left
        assert is_awake(view) or question.kind == "phantom"
        assert game.village.alive(seat) or question.kind == "phantom" or (view.phantom and view.night)
        assert set(question.options) - {BACK}
        assert (question.options == ("keep", BACK)) == (question.kind == "held")


def check_views(table):
    """Neither less nor more than the seat is due."""
    game, state = table.game, table.game.state
    public = table.views[0]
    assert public.board == (game.dusk or state.board)
    assert sorted(public.phantoms) == list(filter(game.is_phantom, state.players))
    assert (public.pile, public.phantoms_left, public.curfew) == (
        len(state.pile),
        len(state.phantoms),
        state.curfew,
    )
    assert (public.card, public.tonight, public.choices, public.remembered) == ("", None, {}, {})
    for seat, player in state.players.items():
        view = table.views[seat]
        if game.village.alive(seat) and not game.over and not (game.turn and game.turn.kind == "response"):
            assert set(public.marks.get(seat, ())) == set(player.marks) - {"protected"}
        if not state.night or game.over or seat in game.awake:
            assert view.board == state.board and view.living == state.board.living
        if is_awake(view) and game.village.alive(seat) and not game.over:
            assert (view.card, view.inactive) == (
                player.secret.card,
                player.inactive.card if player.inactive else "",
            )
            assert (view.remembered, view.spent) == (player.secret.seats, player.secret.spent)
        if state.night and not game.over:
            assert is_awake(view) == (seat in game.awake)
            assert view.awake_with == (tuple(game.village.awake_with(seat)) if is_awake(view) else ())


def check_audiences(events, seats):
    """Goes by the events alone: who may be told what, and that the dead never act."""
    night, awake, watching, last = False, set(), {}, {}
    truth, phantoms = Board(list(range(1, seats + 1))), set()
    for place, event in enumerate(events):
        kind = type(event)
        if kind in BOARD_EVENTS and (event.to == NOBODY or (event.to is None and not is_news(events, place))):
            truth.apply(event)
        match event:
            case PhaseBegan():
                night, awake = event.night, set()
                watching = watching if night else {}
            case e.Woke(to=()):
                awake, count = {*event.seats, *event.watchers}, event.count
                assert all(count in watching[seat] for seat in event.watchers)
            case e.Woke():
                assert not phantoms & set(event.seats) - set(event.to)
            case e.HoldsPhantom():
                phantoms.add(event.seat)
            case e.Did():
                assert event.seat in truth.living or (night and event.seat in phantoms)
                last[event.seat] = event.action
                if event.action == "courtesan":
                    watching.setdefault(event.seat, set()).add(event.arguments[0])
            case e.DeadOnCount():
                assert night and event.to[0] not in truth.living
            case e.SecretSeen() | e.Learned():
                assert last.pop(event.seat) in SHOWS
            case e.Chose():
                assert all(seat == event.seat or count in watching[seat] for seat in event.to)
            case Died() if night and event.to != NOBODY:
                assert event.cause in ("night", "left") and not event.card
        if event.to is None:
            assert kind in PUBLIC or (kind.__module__ == "engine.events" and kind is not Holds)
        elif isinstance(event, OWN) and event.to:
            assert event.to == (getattr(event, "seat", event.to[0]),)
        if night and event.to and kind not in (e.Wakes, e.DeadOnCount):
            assert set(event.to) <= awake
        if kind is e.Slept:
            awake.remove(event.to[0])
    return truth


def is_news(events, place):
    """Whether a public board event only retells the night."""
    while type(events[place]) in BOARD_EVENTS and events[place].to is None:
        place -= 1
    phases = [event for event in events[: place + 1] if type(event) is PhaseBegan]
    return bool(phases) and (phases[-1].night or phases[-1] is events[place])


@pytest.mark.parametrize("seed", range(24))
def test_a_random_game_keeps_every_invariant(seed):
    table = random_table(seed)
    for _ in table.play(Random(seed), leaving=0.004 * (seed % 3)):
        check_questions(table)
        if table.news:
            check_conserved(table)
            check_views(table)
    assert isinstance(table.events[-1], Ended) and not table.game.questions and table.game.turn is None
    assert check_audiences(table.events, len(table.deal)) == table.game.state.board
    assert [codec.decode(codec.encode(event)) for event in table.events] == table.events
    for view in table.views:
        assert all(event.to is None or view.seat in event.to for event in view.told)


@pytest.mark.parametrize("seed", range(100, 124))
def test_a_game_restored_at_every_checkpoint_goes_on_the_same(seed):
    whole = random_table(seed, views=False).finish(Random(seed), leaving=0.004)
    again = random_table(seed, views=False)
    for move in whole.moves:
        if again.game.turn is None:
            # Another seed, so that only the recorded outcomes can make it the same.
            again.game = again.rules.restore(again.game.checkpoint(), Chance(-1, whole.chance.outcomes))
        again.make(*move)
    assert again.events == whole.events


@pytest.mark.parametrize("seed", range(200, 248))
def test_the_story_written_from_a_games_events_replays_it(seed):
    table = random_table(seed, views=False).finish(Random(seed), leaving=0.005 * (seed % 2))
    retold = play(parse("\n".join(story_of(table.events))))
    assert retold.game.state.board == table.game.state.board
    assert retold.game.state.phase == table.game.state.phase
    assert retold.events[-1] == table.events[-1]
    assert not [line for line in retold.account() if "=" in line and "Chance" not in line]


@pytest.mark.parametrize("seed", range(300, 306))
def test_a_refused_answer_changes_nothing(seed):
    table, random = random_table(seed * 5, views=False), Random(seed)
    game, old = table.game, set()
    for _ in table.play(random):
        before = (msgspec.json.encode(game.state), game.turn, game.questions)
        wrong = [(number, 1, PASS) for number in sorted(old - {each.number for each in game.questions})[-1:]]
        for question in game.questions:
            old.add(question.number)
            wrong += [
                (question.number, 0, question.options[0]),
                (question.number, question.seats[0], "nonsense"),
            ]
        for answer in wrong:
            with pytest.raises(Refused) as refusal:
                game.answer(*answer)
            assert not [
                secret for secret in SHIPPED.secrets if secret in str(refusal.value) and secret not in answer
            ]
        assert (msgspec.json.encode(game.state), game.turn, game.questions) == before and not game.events


def test_anybody_can_leave_in_every_state():
    deal = "noble:werewolf jester:cultist dissident:cultist beggar:grave-robber medium:martyr"
    deal += " courtesan:hierophant"
    found = {}
    for seed in range(12):
        table = Table(deal, {"phantoms": True}, seed, views=False)
        found.setdefault("before the first turn", (seed, []))
        for _ in table.play(Random(seed)):
            turn, kinds = table.game.turn, {question.kind for question in table.game.questions}
            for kind in kinds or {""} if not table.game.over else ():
                found.setdefault((turn and turn.kind, kind), (seed, table.moves.copy()))
    turns = {state[0] for state in found if isinstance(state, tuple)}
    assert turns == {None, "day", "granted", "response", "vote", "phantom", "nightfall", "count"}
    assert {("count", "held"), ("count", "confirm"), ("day", "count"), ("day", "seat")} <= found.keys()
    for seed, moves in found.values():
        for seat in range(1, 7):
            table = Table(deal, {"phantoms": True}, seed, views=False)
            for move in moves:
                table.make(*move)
            game, turn = table.game, table.game.turn
            if seat not in game.present():
                with pytest.raises(Refused):
                    game.leave(seat)
                continue
            table.make("leave", seat)
            assert game.question_for(seat) is None and seat not in game.present()
            if turn and turn.kind in ("count", "nightfall", "vote") and not game.over:
                assert game.turn is turn
            table.finish(Random(seed))
            assert seat not in game.state.winners
            check_conserved(table)


def public_night(table, random):
    """All that is public in night 1, while the awake do as they like and seat 2 leaves on count 9."""
    table.go_to_phase("night 1")
    game, seen, start = table.game, [], len(table.events)
    while game.state.night and not game.over:
        if not seen or game.turn is not seen[-1][0]:
            seen.append((game.turn, game.present()))
            if game.turn.count == 9:
                table.make("leave", 2)
        table.make(*random_move(game, random))
    public = [event for event in table.events[start:] if event.to is None]
    return seen, public[: public.index(PhaseBegan(None, False, 2))]


@pytest.mark.parametrize("seats", range(5, 17))
def test_what_is_public_at_night_does_not_depend_on_secrets(seats):
    rules, nights = Table(seats).rules, []
    villagers = Chance(seats).shuffle("", [card for card in SHIPPED.villagers if card != "priest"])[
        : seats - 1
    ]
    # Seat 2 is last in the Day order or near it, so that its leaving does not hand the Assassin the game.
    villagers = sorted(villagers, key=lambda card: -SHIPPED[card].number)
    for seed in range(4):
        deal = rules.deal_secrets([villagers[1], villagers[0], *villagers[2:], "priest"], Chance(seed))
        nights.append(public_night(Table(" ".join(deal), views=False), Random(seed)))
    assert all(night == nights[0] for night in nights)
    assert [turn.count for turn, _ in nights[0][0]] == list(range(1, 13))
    assert nights[0][1] == [Left(None, 2)]


@pytest.mark.parametrize("seed", range(6))
def test_a_seat_cannot_tell_who_holds_the_secrets_that_it_never_meets(seed):
    one = Table(6 + 2 * seed, seed=seed)
    hands = [entry.split(":") for entry in one.deal]
    first, second = (next(hand for hand in hands if card in hand) for card in ("werewolf", "cultist"))
    first[first.index("werewolf")], second[second.index("cultist")] = "cultist", "werewolf"
    other = Table(" ".join(map(":".join, hands)), seed=seed)
    for table in (one, other):
        table.go_to_phase("night 5")
    for view, twin in zip(one.views, other.views, strict=True):
        if not {view.card, view.inactive} & {"werewolf", "cultist"}:
            assert view.told == twin.told
    assert one.views[hands.index(first) + 1].told != other.views[hands.index(first) + 1].told
