"""What a seat has found out in a night, in sentences, the most important first.

It is read from that seat's view alone.
"""

from collections.abc import Iterator, Sequence

from controller.games.mercia import night_words as words
from controller.games.mercia.naming import Naming, a_card
from controller.wording.screens import joined
from engine.events import Died, Event, Holds, PhaseBegan, Seat, Suspected, Value
from engine.game import PASS, Question
from engine.mercia import events as e
from engine.mercia.catalogue import Catalogue
from engine.mercia.picking import DECOYS, SUSPECT
from engine.mercia.view import MerciaView


class NightNotes:
    def __init__(self, cards: Catalogue, naming: Naming) -> None:
        self._cards, self._naming = cards, naming

    def of_round(
        self, view: MerciaView, number: int, lost: Sequence[str], lost_earlier: Sequence[str]
    ) -> list[str]:
        """A round's result. A hunch is told only where there is nothing else to tell.

        An earlier round's loss is said again, so that no later result seems to take it back.
        """
        events = _round(view, number)
        lines = [*lost, *self._lines(view, events)]
        return [*lines, *(words.LOST_EARLIER.format(loss=it) for it in lost_earlier)] or [self._hunch(events)]

    def sights_of_round(self, view: MerciaView, number: int) -> list[str]:
        return self._sights(_round(view, number))

    def of_count(self, view: MerciaView) -> list[str]:
        """What the seat sees on the count that it is awake for."""
        night = _latest_night(view)
        woke = max(place for place, event in enumerate(night) if isinstance(event, e.Woke))
        return self._lines(view, night[woke:])

    def of_night(self, view: MerciaView, loss_is_noted: bool) -> list[str]:
        """All of the latest night, for reading again. A noted loss has its own page, until a resume."""
        night = _latest_night(view)
        missed = [words.DID_NOT_ACT] if not loss_is_noted and _missed_its_count(view, night) else []
        return missed + self._lines(view, [*night, *_hand_at_dawn(view)])

    def lost(self, view: MerciaView, unanswered: Question | None) -> list[str]:
        """What it has cost the seat that the time ran out on this question, if anything."""
        if unanswered is None or unanswered.kind in (*DECOYS, "held") or unanswered.options == (PASS,):
            return []
        if not unanswered.action:
            return [words.NO_CHOICE]
        line = words.UNANSWERED if view.seat in view.choices else words.HALF_CHOSEN
        return [line.format(question=self._cards.heading(unanswered))]

    def new_secret(self, view: MerciaView) -> str:
        """For the card itself, if it is not the one that the seat held at the last dusk."""
        was = _held_at_dusk(view)
        changed = was != view.card and not view.phantom
        return words.NEW_SECRET.format(was=a_card(self._cards, was)) if changed else ""

    def sight(self, event: e.SecretSeen | e.Learned | e.SecretRevealed) -> str:
        """A Secret may have been traded since, so it is told in the past."""
        who = self._naming.who(event.seat if isinstance(event, e.SecretRevealed) else event.target)
        if isinstance(event, e.Learned):
            return words.LEARNED.format(who=who, fact=event.fact)
        if event.card == "misinformation":
            return words.MISLED.format(who=who)
        return words.HELD.format(who=who, card=a_card(self._cards, event.card))

    def _lines(self, view: MerciaView, events: Sequence[Event]) -> list[str]:
        choices, fate = _standing(events), _fate(view, events)
        sights, trade = self._sights(events), list(self._trade(view, events))
        if sights and (mine := choices.get(view.seat)) and (trade or len(mine.arguments) < 2):
            del choices[view.seat]  # What came of it says what it was.
        return [
            *([] if fate in ("", words.DIED_OF_IT) else [fate]),
            *trade,
            *sights,
            *(words.ABSORBED for event in events if isinstance(event, e.Absorbed)),
            *(words.FIZZLED for event in events if isinstance(event, e.Fizzled)),
            *self._choices(view, choices, own=True),
            *([fate] if fate == words.DIED_OF_IT else []),
            *self._choices(view, choices, own=False),
            *(line for it in events if isinstance(it, e.Woke) for line in self._company(view, it, choices)),
            *self._deaths(view, events),
        ]

    def _sights(self, events: Sequence[Event]) -> list[str]:
        return [self.sight(event) for event in events if isinstance(event, e.SecretSeen | e.Learned)]

    def _trade(self, view: MerciaView, events: Sequence[Event]) -> Iterator[str]:
        held = [event.card for event in events if isinstance(event, Holds)]
        if held and held[-1] != (was := _held_at_dusk(view)) and not view.phantom:
            yield words.NOW_HOLD.format(was=a_card(self._cards, was), card=a_card(self._cards, held[-1]))

    def _choices(self, view: MerciaView, choices: dict[Seat, e.Chose], own: bool) -> Iterator[str]:
        """Those who chose alike share a sentence. `own` gives the seat's, and else the others'."""
        alike: dict[str, list[Seat]] = {}
        for seat, chose in sorted(choices.items()):
            alike.setdefault(self._deed(chose), []).append(seat)
        for what, seats in alike.items():
            if (view.seat in seats) == own:
                others = [self._naming.short(seat) for seat in seats if seat != view.seat]
                yield words.CHOSE.format(who=joined([words.YOU] * own + others), what=what)

    def _deed(self, chose: e.Chose) -> str:
        action, picks = chose.action, [self._argument(value) for value in chose.arguments]
        if action == PASS:
            return words.PASS
        if action in words.CHOICES and self._cards.is_as_shipped(action):
            answered = action == "grave-robber" and len(picks) == 2
            return (
                words.GRAVE_ANSWERS[str(chose.arguments[1])] if answered else words.CHOICES[action]
            ).format(*picks)
        return (words.USE_WITH if picks else words.USE).format(
            card=self._cards.name(action), what=joined(picks)
        )

    def _argument(self, value: Value) -> str:
        return self._naming.who(value) if isinstance(value, int) else self._cards.name(value)

    def _company(self, view: MerciaView, woke: e.Woke, chose: dict[Seat, e.Chose]) -> Iterator[str]:
        """Whoever has made a choice has been named with it."""
        naming = self._naming
        others = [seat for seat in woke.seats if seat != view.seat and seat not in view.left]
        unnamed = [seat for seat in others if seat not in chose]
        watching = view.seat in woke.watchers
        if unnamed:
            line = words.WATCHING if watching else words.WITH_YOU
            yield line.format(count=woke.count, who=naming.briefly(others))
        elif watching and not others:
            yield words.WATCHING_NOBODY.format(count=woke.count)
        if not watching and (watchers := [seat for seat in woke.watchers if seat not in view.left]):
            yield words.WATCHED_BY.format(who=naming.in_full(watchers))

    def _deaths(self, view: MerciaView, events: Sequence[Event]) -> Iterator[str]:
        """Those whom the seat has seen lying dead. Once the night is over, the table has told who is."""
        died = [it.seat for it in events if isinstance(it, Died) and it.cause == "night"]
        if view.night and (down := [seat for seat in died if seat not in (view.seat, *view.living)]):
            was = "were" if len(down) > 1 else "was"
            yield words.FOUND_KILLED.format(who=self._naming.briefly(down), was=was)

    def _hunch(self, events: Sequence[Event]) -> str:
        for event in reversed(events):
            if isinstance(event, Suspected | e.HadHunch):
                hunch = words.HUNCHES[event.hunch if isinstance(event, e.HadHunch) else SUSPECT]
                return words.HUNCH_DONE.format(
                    hunch=hunch.result.format(who=self._naming.short(event.target))
                )
            if isinstance(event, e.Chose):
                break
        return words.NO_HUNCH


def _standing(events: Sequence[Event]) -> dict[Seat, e.Chose]:
    """Each seat's last choice, unless it was taken back."""
    latest = {event.seat: event for event in events if isinstance(event, e.Chose)}
    return {seat: chose for seat, chose in latest.items() if chose.action}


def _fate(view: MerciaView, events: Sequence[Event]) -> str:
    """Only the living are shown their Secret, so a later `Holds` says that a death has been undone."""
    fate = ""
    for event in events:
        if isinstance(event, e.DeadOnCount):
            fate = fate or words.KILLED
        elif isinstance(event, Died) and event.seat == view.seat:
            fate = fate or words.DIED_OF_IT
        elif isinstance(event, Holds) and fate:
            fate = words.SAVED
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
