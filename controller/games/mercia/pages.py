"""What a Mercia player can read on a screen. A card's source is shown wherever its text is."""

from functools import cache, cached_property, lru_cache
from typing import cast

from msgspec.structs import replace

from controller.games.mercia import table_view
from controller.games.mercia.descriptions import describe
from controller.games.mercia.facts import Facts, fell_tonight
from controller.games.mercia.night_notes import NightNotes
from controller.match.playback import Playback
from controller.moderating.pages import GamePages
from controller.seats.pages import Page
from controller.seats.table_view import Moment, PlaceView, TableView
from controller.wording import screens
from engine.events import Died, Event, Seat
from engine.mercia import events as e
from engine.mercia.board import ARRESTED, JAILED
from engine.mercia.box.rules import BoxRules
from engine.mercia.card_text import text_of
from engine.mercia.cards import Card
from engine.mercia.catalogue import TOKEN_SOURCES, TOKEN_TEXTS, TRACK_NAMES, Catalogue
from engine.mercia.rules import MerciaRules
from engine.mercia.view import MerciaView
from engine.messages import COMMA, NOTHING, Message, Text, lines, listed, sentences

STAY_ASLEEP = {JAILED: Message("You are in jail."), "curfew": Message("The Curfew skips your count.")}
_LABELLED = Message("{label}: {text}")
_HAS_LEFT = Page(Message("This player has left"))
_IS_DEAD = Page(
    Message("You are dead"),
    Message("Take no part, and give no hint. Your Secret stays hidden until the end."),
)


@lru_cache(maxsize=256)
def card_page(
    card: Card, title: Message = NOTHING, lead: Text = "", corner: Text = "", with_goal: bool = True
) -> Page:
    """After any `lead` comes the goal, and the source last. The title is given the card's name and number."""
    wakes = Message("Count {count}.")(count=card.number) if table_view.wakes(card) else ""
    text = lines(
        lead,
        text_of(card, "goal") if with_goal else "",
        sentences(wakes, text_of(card, "effect")),
        table_view.source_of(card.source, card.invented_name),
    )
    name = text_of(card, "name")
    return Page(title(card=name, number=card.number) or name, text, corner, emblem=card.id)


@cache
def _tokens_page(cards: Catalogue) -> Page:
    tokens = (
        _LABELLED(label=cards.name(id), text=sentences(text, table_view.source_of(TOKEN_SOURCES[id])))
        for id, text in TOKEN_TEXTS.items()
    )
    return Page(Message("Tokens"), lines(*tokens))


class BoardPages(GamePages[MerciaView]):
    """The public board, which is all there is in the boxed game."""

    @cached_property
    def cards(self) -> Catalogue:
        return cast("MerciaRules | BoxRules", self._play.rules).cards

    def role(self, seat: Seat) -> Text:
        villager = self.public.villagers.get(seat)
        return self.cards.name(villager) if villager else ""

    def short_name(self, seat: Seat) -> Text:
        """For a sentence, as `who` is, but without the Villager."""
        return screens.who(seat, self._play.names, numbered=self._play.numbered)

    def logged(self, event: Event) -> Message:
        return describe(event).for_log(self.cards, self.who)

    def looks_up_as(self, seat: Seat) -> Seat:
        return self._seen_by(seat).seat

    def look_up(self, seat: Seat) -> list[Page]:
        view = self._seen_by(seat)
        if not view.villagers:
            # The deal decides who is here, and how long the Ritual track is.
            return []
        about = ((self.name(each), self._about(seat, each)) for each in view.villagers)
        players = [_LABELLED(label=name, text=text) if text else name for name, text in about]
        track = Message("{name}: {value} of {length}")
        tracks = [
            track(name=TRACK_NAMES[id], value=n, length=view.lengths[id])
            for id, n in view.board.tracks.items()
        ]
        tracks += [Message("Curfew on count {count}")(count=view.curfew)] if view.curfew else []
        tracks += [Message("Counter on {card}")(card=self.cards.name(card)) for card in view.board.counters]
        return [Page(Message("Who holds what"), lines(*players)), Page(Message("The tracks"), lines(*tracks))]

    def lay_out(self, view: MerciaView) -> TableView:
        return replace(
            super().lay_out(view),
            tracks=table_view.tracks(view),
            in_play=table_view.in_play(view, self.cards),
        )

    def place(self, view: MerciaView, seat: Seat) -> PlaceView:
        cards = self.cards
        return replace(
            super().place(view, seat),
            plays=seat in view.living or seat in view.phantoms,
            role=table_view.face(cards, view.villagers.get(seat, "")),
            card=table_view.face(cards, table_view.known_card(view, seat)),
            things=table_view.things(view, cards, seat),
            note=table_view.note(view, cards, seat),
            # The living do not see a Phantom wake.
            awake=seat == view.seat or seat in view.awake_with,
        )

    def moment_after(self, event: Event, before: Moment | None) -> Moment | None:
        common, told = super().moment_after(event, before), self.logged(event)
        # The action that is under way, to which its effects are added.
        action = before if before and before.kind in ("news", "accusation") else None
        match event:
            case e.Acted(action="dissident") if event.target:
                return Moment("accusation", told, seat=event.target, accusers=(event.seat,))
            case e.Acted():
                return Moment("news", told, seat=event.target)
            case e.Turned() if action:
                return replace(action, text=told, seat=event.target)
            case e.Absorbed() | e.Fizzled() if action:
                return Moment("news", action.title, told, action.seat)
            case e.Moved() | e.TrackSet() | e.CurfewSet() if action and not action.text:
                return replace(action, text=told)
            case e.SecretRevealed() | e.PhantomTaken():
                return Moment("news", told, seat=event.seat)
            case e.RitualPlayed():
                return Moment("news", told, text_of(self.cards[event.card], "effect"))
            case Died() if common and told:
                # It is made afresh, so a Secret that the Dagger has just shown is not named with the death.
                return replace(common, title=told)
            case e.Passed(turn="day" | "granted") | e.TurnLost() if action:
                return None
        return common

    def things(self, reader: Seat, seat: Seat) -> Text:
        view = self._seen_by(reader)
        held = (*view.board.tokens.get(seat, ()), *view.board.items.get(seat, ()))
        return listed(map(self.cards.name, held), COMMA, empty="")

    def _seen_by(self, seat: Seat) -> MerciaView:
        """What a seat has seen in the night stays off its screen while other eyes are open."""
        return self.view(seat) if self._play.eyes_closed else self.public

    def _about(self, reader: Seat, seat: Seat) -> Text:
        view = self._seen_by(reader)
        facts = [self.things(reader, seat)]
        facts += [table_view.MARKS[mark] for mark in (ARRESTED, JAILED) if view.marked(seat, mark)]
        if seat not in view.living:
            dead = Message("struck down") if fell_tonight(view, seat) else screens.DEAD
            facts = [table_view.KINDS["phantom"] if seat in view.phantoms else dead]
        if view.ending is not None and view.ending.cards:
            facts.append(self.cards.name(view.ending.cards[seat - 1]))
        return listed(filter(None, facts), COMMA, empty="")


class MerciaPages(BoardPages):
    def __init__(self, play: Playback) -> None:
        super().__init__(play)
        self.notes, self.facts = (
            NightNotes(self.cards, self.who, self.short_name),
            Facts(self.cards, self.who),
        )

    def _is_out(self, seat: Seat) -> bool:
        """Whether all know that the seat has died or left. Until the end, it then keeps no secret."""
        view = self.public
        gone = seat in view.left or (seat in view.villagers and seat not in view.living)
        return gone and view.ending is None

    def _only_watches(self, seat: Seat) -> bool:
        return self._is_out(seat) and seat not in self.public.phantoms

    def _seen_by(self, seat: Seat) -> MerciaView:
        return self.public if self._only_watches(seat) else super()._seen_by(seat)

    def lay_out(self, view: MerciaView) -> TableView:
        if self._only_watches(view.seat):
            view = self.public
        table, count = super().lay_out(view), view.tonight and view.tonight.count
        dusk = view.round and view.night and not (self._play.eyes_closed or self._play.ending)
        return replace(
            table,
            phase=Message("Dusk {round}")(round=view.round) if dusk else table.phase,
            own_card=table_view.face(self.cards, view.phantom or view.card),
            wakes=Message("Your count tonight is {count}.")(count=count) if count else "",
        )

    def place(self, view: MerciaView, seat: Seat) -> PlaceView:
        place = super().place(view, seat)
        if self._is_out(view.seat):
            # What a Phantom learned in life is not kept on its screen.
            return replace(place, note=table_view.note(self.public, self.cards, seat))
        return place

    def look_up(self, seat: Seat) -> list[Page]:
        view, cards = self._seen_by(seat), self.cards
        villagers = [self._villager_page(cards[view.villagers[each]], each) for each in view.order]
        kinds = ["secret", "special", "ritual", "item"]
        kinds += ["phantom"] if view.phantoms or view.phantoms_left else []
        others = [card_page(card) for kind in kinds for card in cards.of_kind(kind)]
        return [*super().look_up(seat), _tokens_page(cards), *villagers, *others]

    def _villager_page(self, card: Card, seat: Seat) -> Page:
        """Its number is the card's own, which the Day order and the Assassin go by."""
        holder = Message("{who} has this card.")(who=self.short_name(seat))
        return card_page(card, Message("{card}, Villager {number}"), holder)

    def secret_pages(self, seat: Seat) -> list[Page]:
        """What the player is most likely to be looking for comes first."""
        view = self.view(seat)
        if not view.card:
            return []
        if self._only_watches(seat):
            return [_HAS_LEFT if seat in self.public.left else _IS_DEAD]
        pages = self._own_cards(view)
        notes = self.notes.of_night(view, loss_is_noted=seat in self._play.lost)
        if notes and (not view.phantom or _was_phantom_at_dusk(view)):
            pages.append(
                Page(Message("Tonight so far") if view.night else Message("Last night"), lines(*notes))
            )
        if not self._is_out(seat) and view.seen:
            seen = [
                _LABELLED(label=screens.phase(it.night, it.round), text=self.notes.of_event(it.event))
                for it in reversed(view.seen)
            ]
            fresh = (view.seen[-1].night, view.seen[-1].round) == (view.night, view.round)
            pages.insert(0 if fresh else len(pages), Page(Message("What you have seen"), lines(*seen)))
        if view.tonight is not None and self._play.match.setup.options.get("night") != "together":
            pages.insert(0, self._tonight(view.tonight, view.phantom or view.card))
        return pages

    def _own_cards(self, view: MerciaView) -> list[Page]:
        """The goal, and then each card in full on a page of its own."""
        cards, goal = self.cards, self.cards[view.phantom or view.card]
        text = lines(self.notes.new_secret(view), text_of(goal, "goal"), *self.facts.for_card(view))
        pages = [
            Page(cards.name(goal.id), text, table_view.KINDS[goal.kind], emblem=goal.id),
            card_page(goal, Message("{card}, by night"), with_goal=False),
        ]
        if view.phantom:
            return pages
        villager = table_view.KINDS["villager"]
        pages.append(card_page(cards[view.villager], Message("{card}, by day"), corner=villager))
        if view.inactive:
            marks = lines(*self.facts.marks(view, view.inactive))
            pages.append(card_page(cards[view.inactive], Message("Inactive: {card}"), marks))
        return pages

    def hint(self, action: str) -> Message:
        """As a sentence, whether or not its card gives it a full stop."""
        hint = self.cards.hint(action)
        return hint and screens.sentence(hint.but(is_label=True))

    def _tonight(self, plan: e.Wakes, goal: str) -> Page:
        text = [Message("Also watch count {count}.")(count=count) for count in plan.watches]
        text += [_LABELLED(label=self.cards.name(it), text=self.hint(it)) for it in plan.actions]
        if plan.count is None:
            when = Message("Sleep on")
            text.append(STAY_ASLEEP.get(plan.why, NOTHING))
        else:
            when = (
                Message("Wake on {count}")(count=plan.count) if plan.count else Message("Wake at nightfall")
            )
            text.append(NOTHING if plan.actions else Message("You have no action tonight."))
        return Page(self.cards.name(goal), lines(*text), big=when, emblem=goal)


def _was_phantom_at_dusk(view: MerciaView) -> bool:
    taken = max(place for place, event in enumerate(view.told) if isinstance(event, e.HoldsPhantom))
    return any(isinstance(event, e.Wakes) for event in view.told[taken:])
