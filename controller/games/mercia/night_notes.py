"""What a seat has found out in a night, in sentences, the most important first.

It is read from that seat's view alone.
"""

from collections.abc import Iterator, Sequence

from controller.games.mercia.card_words import HUNCHES, words_for
from controller.games.mercia.descriptions import a_card, describe
from controller.moderating.pages import Who
from engine.events import Died, Event, Holds, PhaseBegan, Seat, Suspected
from engine.game import NO, PASS, YES, Question
from engine.mercia import events as e
from engine.mercia.catalogue import Catalogue
from engine.mercia.picking import DECOYS, SUSPECT
from engine.mercia.view import MerciaView
from engine.messages import NOTHING, Message, Text, sentences

# A death can be undone until dawn. These say so whatever was dealt, and so give no Martyr away.
KILLED = Message("You were struck down before you could act. Dawn will tell whether you live.")
DIED_OF_IT = Message("You were struck down for it. Dawn will tell whether you live.")
SAVED = Message("You were killed in the night, but were brought back to life.")
FOUND_KILLED = Message(
    "Tonight {who} was struck down, but only dawn will tell who is dead.",
    plural="Tonight {who} were struck down, but only dawn will tell who is dead.",
)
NO_CHOICE = Message("Time ran out before you had chosen, so you took no action.")
# A view does not tell whether the time ran out, or the seat had nothing that it could use.
DID_NOT_ACT = Message("You took no action on your count.")
NO_HUNCH = Message("You played no hunch in this round. It was only cover.")
_GRAVE_ANSWERS = {
    YES: Message("{who} chose to take the Secret of {other}."),
    NO: Message("{who} chose to leave {other} their Secret."),
}


class NightNotes:
    """`who` names a player with their Villager, and `short_name` without it."""

    def __init__(self, cards: Catalogue, who: Who, short_name: Who) -> None:
        self._cards, self._who, self._short_name = cards, who, short_name

    def of_round(self, view: MerciaView, number: int, lost: Text, lost_earlier: Sequence[Text]) -> Message:
        """A round's result. A hunch is told only where there is nothing else to tell.

        An earlier round's loss is said again, so that no later result seems to take it back.
        """
        events = _round(view, number)
        earlier = (Message("Earlier tonight: {loss}")(loss=it) for it in lost_earlier)
        return sentences(lost, *self._lines(view, events), *earlier) or self._hunch(events)

    def sights_of_round(self, view: MerciaView, number: int) -> list[Message]:
        return self._sights(_round(view, number))

    def of_count(self, view: MerciaView) -> list[Message]:
        """What the seat sees on the count that it is awake for."""
        night = _latest_night(view)
        woke = max(place for place, event in enumerate(night) if isinstance(event, e.Woke))
        return self._lines(view, night[woke:])

    def of_night(self, view: MerciaView, loss_is_noted: bool) -> list[Message]:
        """All of the latest night, for reading again. A noted loss has its own page, until a resume."""
        night = _latest_night(view)
        missed = [DID_NOT_ACT] if not loss_is_noted and _missed_its_count(view, night) else []
        return missed + self._lines(view, [*night, *_hand_at_dawn(view)])

    def lost(self, view: MerciaView, unanswered: Question | None) -> Message:
        """What it has cost the seat that the time ran out on this question, if anything."""
        if unanswered is None or unanswered.kind in (*DECOYS, "held") or unanswered.options == (PASS,):
            return NOTHING
        if not unanswered.action:
            return NO_CHOICE
        question = self._cards.heading(unanswered)
        if view.seat in view.choices:
            return Message('Time ran out at "{question}", so nothing more came of it.')(question=question)
        return Message('Time ran out at "{question}", so you took no action.')(question=question)

    def new_secret(self, view: MerciaView) -> Message:
        """For the card itself, if it is not the one that the seat held at the last dusk."""
        if (was := _held_at_dusk(view)) == view.card or view.phantom:
            return NOTHING
        return Message("This Secret is new to you: you held {was} before.")(was=a_card(self._cards, was))

    def of_event(self, event: Event) -> Message:
        return describe(event).for_seat(self._cards, self._who)

    def _lines(self, view: MerciaView, events: Sequence[Event]) -> list[Message]:
        choices, fate = _standing(events), _fate(view, events)
        sights, trade = self._sights(events), list(self._trade(view, events))
        if sights and (mine := choices.get(view.seat)) and (trade or len(mine.arguments) < 2):
            del choices[view.seat]  # What came of it says what it was.
        return [
            *([fate] if fate in (KILLED, SAVED) else []),
            *trade,
            *sights,
            *(self.of_event(it) for kind in (e.Absorbed, e.Fizzled) for it in events if isinstance(it, kind)),
            *self._choices(view, choices, own=True),
            *([fate] if fate is DIED_OF_IT else []),
            *self._choices(view, choices, own=False),
            *(line for it in events if isinstance(it, e.Woke) for line in self._awake(view, it, choices)),
            *self._deaths(view, events),
        ]

    def _sights(self, events: Sequence[Event]) -> list[Message]:
        return [self.of_event(event) for event in events if isinstance(event, e.SecretSeen | e.Learned)]

    def _trade(self, view: MerciaView, events: Sequence[Event]) -> Iterator[Message]:
        held = [event.card for event in events if isinstance(event, Holds)]
        if held and held[-1] != (was := _held_at_dusk(view)) and not view.phantom:
            words = Message("Your Secret was {was}, and is now {card}.")
            yield words(was=a_card(self._cards, was), card=a_card(self._cards, held[-1]))

    def _choices(self, view: MerciaView, choices: dict[Seat, e.Chose], own: bool) -> Iterator[Message]:
        """Those who chose alike share a sentence. `own` gives the seat's, and else the others'."""
        alike: dict[Message, list[Seat]] = {}
        for seat, chose in sorted(choices.items()):
            alike.setdefault(self._choice(chose), []).append(seat)
        for words, seats in alike.items():
            if (view.seat in seats) == own:
                others = [self._short_name(seat) for seat in seats if seat != view.seat]
                chose_it = words(who=[Message("You"), *others] if own else others)
                yield chose_it if others else chose_it.but(own_form="you")

    def _choice(self, chose: e.Chose) -> Message:
        action, name = chose.action, self._cards.name
        picks = [self._who(it) if isinstance(it, int) else name(it) for it in chose.arguments]
        if action == PASS:
            return Message("{who} chose to take no action.")
        if (words := words_for(action).chose) and self._cards.is_as_shipped(action):
            answered = action == "grave-robber" and len(picks) == 2
            return (_GRAVE_ANSWERS[str(chose.arguments[1])] if answered else words)(other=picks[:1])
        if picks:
            return Message("{who} chose to use the {card}, and picked {what}.")(card=name(action), what=picks)
        return Message("{who} chose to use the {card}.")(card=name(action))

    def _awake(self, view: MerciaView, woke: e.Woke, chose: dict[Seat, e.Chose]) -> Iterator[Message]:
        """Who else is awake on the count. Whoever has made a choice has been named with it."""
        others = [seat for seat in woke.seats if seat != view.seat and seat not in view.left]
        values = {"count": woke.count, "who": [self._short_name(seat) for seat in others]}
        has_unnamed = any(seat not in chose for seat in others)
        if view.seat in woke.watchers:
            if has_unnamed:
                yield Message("You watch count {count}, and see {who}.")(**values)
            elif not others:
                yield Message("You watch count {count}, and see nobody.")(**values)
            return
        if has_unnamed:
            yield Message("You share count {count} with {who}.")(**values)
        if watchers := [self._who(seat) for seat in woke.watchers if seat not in view.left]:
            yield Message("{who} watches your count.")(who=watchers)

    def _deaths(self, view: MerciaView, events: Sequence[Event]) -> Iterator[Message]:
        """Those whom the seat has seen lying dead. Once the night is over, the table has told who is."""
        died = [it.seat for it in events if isinstance(it, Died) and it.cause == "night"]
        if view.night and (down := [seat for seat in died if seat not in (view.seat, *view.living)]):
            yield FOUND_KILLED(who=down, n=len(down)).naming(self._short_name)

    def _hunch(self, events: Sequence[Event]) -> Message:
        for event in reversed(events):
            if isinstance(event, Suspected | e.HadHunch):
                hunch = HUNCHES[event.hunch if isinstance(event, e.HadHunch) else SUSPECT]
                result = hunch.result(other=self._short_name(event.target))
                return sentences(result, Message("That is only a hunch, and changes nothing."))
            if isinstance(event, e.Chose):
                break
        return NO_HUNCH


def _standing(events: Sequence[Event]) -> dict[Seat, e.Chose]:
    """Each seat's last choice, unless it was taken back."""
    latest = {event.seat: event for event in events if isinstance(event, e.Chose)}
    return {seat: chose for seat, chose in latest.items() if chose.action}


def _fate(view: MerciaView, events: Sequence[Event]) -> Message:
    """Only the living are shown their Secret, so a later `Holds` says that a death has been undone."""
    fate = NOTHING
    for event in events:
        if isinstance(event, e.DeadOnCount):
            fate = fate or KILLED
        elif isinstance(event, Died) and event.seat == view.seat:
            fate = fate or DIED_OF_IT
        elif isinstance(event, Holds) and fate:
            fate = SAVED
    return fate


def _missed_its_count(view: MerciaView, night: Sequence[Event]) -> bool:
    """Whether the seat woke with an action, and its count closed with no choice standing."""
    plan = next((event for event in night if isinstance(event, e.Wakes)), None)
    slept = plan and plan.actions and any(isinstance(it, e.Slept) and it.count == plan.count for it in night)
    return bool(slept) and view.seat not in _standing(night) and not _fate(view, night)


def _round(view: MerciaView, number: int) -> list[Event]:
    night = _latest_night(view)
    starts = {each.number: place for place, each in enumerate(night) if isinstance(each, e.RoundBegan)}
    return night[starts.get(number, len(night)) : starts.get(number + 1)]


def _latest_night(view: MerciaView) -> list[Event]:
    """What the seat alone was told, from the last dusk up to the dawn after it."""
    told = view.told
    phases = [place for place, event in enumerate(told) if isinstance(event, PhaseBegan)]
    if len(phases) < 2:
        return []
    night = told[phases[-1] :] if view.night else told[phases[-2] : phases[-1]]
    return [event for event in night if event.to is not None]


def _hand_at_dawn(view: MerciaView) -> list[Holds]:
    """It is how a sleeper finds out that their Secret was traded."""
    today = [] if view.night or view.round < 2 else view.this_phase()
    return [event for event in today if isinstance(event, Holds)][:1]


def _held_at_dusk(view: MerciaView) -> str:
    """Before the first dusk, the Secret that was dealt."""
    held = at_dusk = ""
    for event in view.told:
        if isinstance(event, Holds):
            held, at_dusk = event.card, at_dusk or event.card
        elif isinstance(event, PhaseBegan) and event.night:
            at_dusk = held
    return at_dusk
