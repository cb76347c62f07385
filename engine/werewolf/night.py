"""A night: called, one turn after another, or together, in rounds. The same picks give the same morning."""

from collections import Counter
from typing import Final

from engine.events import EVERYONE, NOBODY, PhaseBegan, Seat
from engine.game import Turn, reply
from engine.werewolf import rulings
from engine.werewolf.events import QuietNight, Struck, WolvesMet
from engine.werewolf.facts import Tonight
from engine.werewolf.picking import LOOK, Picker, carry_out, settle_shared, share_pick, wake, who_wakes
from engine.werewolf.plan import round_of, rounds
from engine.werewolf.referee import Referee
from engine.werewolf.role import Call, Public
from engine.werewolf.together import RoundOfPicks

_MOST_NIGHTS_KEPT: Final = 300


async def night(game: Referee, kills: bool) -> None:
    game.calls_tonight = calls = _nightfall(game, kills)
    if game.plan.takes_cards_early:
        calls = await _take_cards(game, calls)
    await _play(game, calls)
    _morning(game)


async def _take_cards(game: Referee, calls: list[Call]) -> list[Call]:
    """The rounds in which a card can be taken, after which the wolves meet. Return the other calls."""
    taking = [call for call in calls if call.hour.takes_cards]
    moot, tonight = game.moot, Tonight(early=tuple(it.id for call in taking for it in (call, *call.steps)))
    last = max((round_of(call, calls) for call in taking), default=-1)
    early = [call for call in calls if round_of(call, calls) <= last]
    moot.tonight = tonight
    await _play(game, early)
    moot.tonight, tonight.early = None, ()
    _begin(game)
    moot.tonight = tonight
    return [call for call in calls if call not in early]


async def _play(game: Referee, calls: list[Call]) -> None:
    if game.state.options.night == "together":
        await _play_rounds(game, calls)
    else:
        for call in calls:
            game.awake = awake = who_wakes(game, call)
            if "wake" in call.hooks:
                wake(game, call, awake)
            await (_shared_turn if call.shared else _own_turn)(game, call, awake)
    game.awake = ()


async def _play_rounds(game: Referee, calls: list[Call]) -> None:
    for number, size in rounds(game.calls_tonight, game.roles).items():
        if its := [call for call in calls if round_of(call, game.calls_tonight) == number]:
            await RoundOfPicks(game, its, size).play(number)


def _nightfall(game: Referee, kills: bool) -> list[Call]:
    state = game.state
    state.night, state.round = True, state.round + 1
    game.emit(PhaseBegan(EVERYONE, True, state.round))
    facts = (state.round, kills, state.dead, state.lately)
    state.lately = state.ready = state.steps_taken = state.elections_held = ()
    state.against, state.rounds_to_come = {}, 0
    if state.newcomers:
        state.brought = tuple(
            ((Counter(state.dealt + state.spare) - Counter(state.deck)) | Counter(state.brought)).elements()
        )
        game.plan_again()
    if not game.plan.takes_cards_early:
        _begin(game)
    game.moot.tonight = Tonight()
    return game.plan.nights.get(facts) or _plan_night(game, facts)


def _begin(game: Referee) -> None:
    state = game.state
    for role, seat in game.holders("nightfall", state.living) if game.plan.hooked["nightfall"] else ():
        game.run(role, role.nightfall, None, seat)
    if state.met != state.wolves and not {*state.met}.issuperset(state.wolves):
        state.met = state.wolves
        game.emit(WolvesMet(state.wolves, state.wolves))


def _plan_night(game: Referee, facts: tuple[int, bool, tuple[str, ...], tuple[str, ...]]) -> list[Call]:
    plan, events = game.plan, len(game.events)
    public = plan.public(*facts)
    calls = [call for call in plan.calls_for_night(public, game.new_cards) if _possible(game, call, public)]
    # A role's failure is an event, which a replay must meet again.
    if len(game.events) == events and len(plan.nights) < _MOST_NIGHTS_KEPT:
        plan.nights[facts] = calls
    return calls


def _possible(game: Referee, call: Call, public: Public) -> bool:
    return game.run(call, lambda moot: call.possible(public), True)


async def _own_turn(game: Referee, call: Call, awake: tuple[Seat, ...]) -> None:
    """It is called even if nobody wakes, since leaving it out would show a hidden card."""
    first = game.reserve(call.most_picks * len(game.state.cards))
    if not awake and call.id == LOOK and not game.state.options.call_dead_seer:
        return
    pickers, questions = {}, {}
    for seat in awake:
        pickers[seat] = picker = Picker(game, seat, call.steps)
        if picker.options:
            questions[seat] = picker.question(first)
        first += call.most_picks
    game.turn, game.questions = Turn(call.id), tuple(questions.values())
    while answer := await reply():
        seat, value = answer
        picker, number = pickers[seat], questions.pop(seat).number
        if made := picker.take(value):
            carry_out(game, made[0], seat, made[1])
        if picker.options or picker.move_on():
            questions[seat] = picker.question(number + 1)
        game.questions = tuple(questions.values())
    for seat in questions:
        if made := pickers[seat].finish():
            carry_out(game, made[0], seat, made[1])


async def _shared_turn(game: Referee, call: Call, awake: tuple[Seat, ...]) -> None:
    """One question for all who wake. Each may change their pick until the turn closes."""
    options = game.choices(call, awake[0]) if awake else ()
    question = game.question(call.id, awake, options)
    game.turn, game.questions = Turn(call.id), (question,) if options else ()
    picks: dict[Seat, Seat] = {}
    while answer := await reply():
        seat, target = answer
        if isinstance(target, str):
            picks.pop(seat, None)  # They pass after all.
        else:
            picks[seat] = target
            share_pick(game, call, awake, seat, target)
    settle_shared(game, call, picks)


def _morning(game: Referee) -> None:
    """What the night's doings come to."""
    state, moot = game.state, game.moot
    tonight, moot.tonight = moot.tonight, None
    assert tonight is not None
    state.night = state.night_is_next = False
    game.emit(PhaseBegan(EVERYONE, False, state.round))
    victims = _victims(game, tonight)
    for change in tonight.later:
        change()
    revived = _take_rulings(game) if state.deck else ()
    if not victims:
        game.emit(QuietNight(EVERYONE))
    for seat in sorted(victims):
        if seat not in state.leaving:
            game.kill(seat, "night", victims[seat])
    for seat in state.leaving:
        game.kill(seat, "left")
    state.leaving = ()
    for seat in revived:
        rulings.revive(game, seat)
    moot.victims = moot.bitten_to_death = ()
    state.news_is_due = bool(game.plan.hooked["morning_news"])
    game.settle()


def _take_rulings(game: Referee) -> list[Seat]:
    """Change the cards that a human moderator has changed tonight. Return whom they have revived."""
    state = game.state
    state.newcomers = ()
    for seat, card in rulings.ruled_on(state, rulings.CHANGE).items():
        rulings.change_card(game, seat, card)
    revived, state.rulings = sorted(rulings.ruled_on(state, rulings.REVIVE)), ()
    return revived


def _victims(game: Referee, tonight: Tonight) -> dict[Seat, tuple[str, ...]]:
    """Who dies, each with every power that killed them."""
    blows: list[Struck] = []
    spared: dict[Seat, str] = {}
    if game.state.rulings:
        spared = dict.fromkeys(rulings.ruled_on(game.state, rulings.SPARE), rulings.MODERATOR)
        tonight.protected = spared | tonight.protected
        game.moot.doomed += [(seat, rulings.MODERATOR) for seat in rulings.ruled_on(game.state, rulings.KILL)]
    bitten_to_death: tuple[Seat, ...] = ()
    for seat, power in tonight.bites.items():
        stopped_by = _stops_bite(game, tonight, seat, not blows)
        blows.append(Struck(NOBODY, seat, power, stopped_by))
        if not stopped_by:
            bitten_to_death += (seat,)
    game.moot.bitten_to_death = bitten_to_death
    for seat, power in tonight.attacks:
        blows.append(Struck(NOBODY, seat, power, tonight.protected.get(seat, "")))
    victims = _strike_the_doomed(game, blows, spared)
    if game.plan.hooked["at_dawn"]:
        for role, seat in game.holders("at_dawn", game.moot.seats):
            game.run(role, role.at_dawn, None, seat)
        victims = _strike_the_doomed(game, blows, spared)
    if not game.plan.classic or game.state.deck:
        game.events += blows
    return victims


def _strike_the_doomed(
    game: Referee, blows: list[Struck], spared: dict[Seat, str]
) -> dict[Seat, tuple[str, ...]]:
    """Add their blows to the rest, and return the victims of them all."""
    moot = game.moot
    victims: dict[Seat, tuple[str, ...]] = {}
    while moot.doomed:
        seat, power = moot.doomed.pop(0)
        blows.append(Struck(NOBODY, seat, power, spared.get(seat, "")))
    for blow in blows:
        if not blow.stopped_by and blow.seat in game.state.living:
            victims[blow.seat] = (*victims.get(blow.seat, ()), blow.power)
    moot.victims = tuple(victims)
    return victims


def _stops_bite(game: Referee, tonight: Tonight, seat: Seat, first: bool) -> str:
    """The first that applies: an empty house, protection, a cure, a turning, the victim's own role."""
    if saviour := tonight.away.get(seat) or tonight.protected.get(seat) or tonight.cured.get(seat):
        return saviour
    if first and tonight.turning:
        game.moot.change_role(seat, tonight.turning[0])
        return tonight.turning[1]
    role = game.moot.role(seat)
    survives = "survives_bite" in role.hooks and game.run(role, role.survives_bite, False, seat)
    return role.id if survives else ""
