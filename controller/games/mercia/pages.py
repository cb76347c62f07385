"""What a Mercia player can read on a screen. A card's source is shown wherever its text is."""

from dataclasses import replace as replace_page

from msgspec.structs import replace

from controller.games.mercia import moments, night_words, table_view
from controller.games.mercia import screen_words as words
from controller.games.mercia.facts import Facts, fell_tonight
from controller.games.mercia.naming import Naming
from controller.games.mercia.night_notes import NightNotes
from controller.moderating.pages import GamePages, Progress
from controller.seats.pages import Page
from controller.seats.table_view import Moment, PlaceView, TableView
from controller.wording import screens
from engine.events import Event, Seat
from engine.mercia.board import ARRESTED, JAILED
from engine.mercia.cards import Card
from engine.mercia.catalogue import TOKEN_SOURCES, TOKEN_TEXTS, TRACK_NAMES, Catalogue
from engine.mercia.events import (
    HoldsPhantom,
    Wakes,
)
from engine.mercia.view import MerciaView


def card_page(card: Card, title: str = "", with_goal: bool = True) -> Page:
    """The goal comes first, and the source last."""
    wakes = card.number and card.kind in ("secret", "phantom")
    effect = (words.WAKES_ON.format(count=card.number) if wakes else "") + card.effect
    source = words.source_of(card.source, card.invented_name)
    return Page(title or card.name, words.lines(card.goal * with_goal, effect, source), emblem=card.id)


class BoardPages(GamePages[MerciaView]):
    """The public board, which is all there is in the boxed game."""

    def __init__(self, play: Progress, cards: Catalogue) -> None:
        super().__init__(play)
        self._cards = cards
        self.naming = Naming(self.who, lambda seat: screens.who(seat, play.names, numbered=play.numbered))

    def role(self, seat: Seat) -> str:
        villager = self.public.villagers.get(seat)
        return self._cards.name(villager) if villager else ""

    def look_up(self, seat: Seat) -> list[Page]:
        view = self._seen_by(seat)
        players = [f"{self.name(each)}{self._about(seat, each)}" for each in view.villagers]
        tracks = [
            words.TRACK.format(name=TRACK_NAMES[name], value=value, length=view.lengths[name])
            for name, value in view.tracks.items()
        ]
        tracks += [words.CURFEW.format(count=view.curfew)] if view.curfew else []
        tracks += [words.COUNTER.format(card=self._cards.name(card)) for card in view.counters]
        return [Page(words.WHO_HOLDS_WHAT, "\n".join(players)), Page(words.TRACKS, "\n".join(tracks))]

    def lay_out(self, view: MerciaView) -> TableView:
        return replace(
            super().lay_out(view),
            tracks=table_view.tracks(view),
            in_play=table_view.in_play(view, self._cards),
        )

    def place(self, view: MerciaView, seat: Seat) -> PlaceView:
        cards = self._cards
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
        return moments.after(event, before, self._cards, self.who)

    def things(self, reader: Seat, seat: Seat) -> str:
        view = self._seen_by(reader)
        return ", ".join(map(self._cards.name, (*view.tokens.get(seat, ()), *view.items.get(seat, ()))))

    def _seen_by(self, seat: Seat) -> MerciaView:
        """What a seat has seen in the night stays off its screen while other eyes are open."""
        return self.view(seat) if self._play.eyes_closed else self.public

    def _about(self, reader: Seat, seat: Seat) -> str:
        view = self._seen_by(reader)
        facts = [self.things(reader, seat), *(mark for mark in (ARRESTED, JAILED) if view.marked(seat, mark))]
        if seat not in view.living:
            dead = words.STRUCK_DOWN if fell_tonight(view, seat) else screens.DEAD
            facts = [words.PHANTOM if seat in view.phantoms else dead]
        if view.ending is not None and view.ending.cards:
            facts.append(self._cards.name(view.ending.cards[seat - 1]))
        return f": {', '.join(map(str, filter(None, facts)))}" if any(facts) else ""


class MerciaPages(BoardPages):
    def __init__(self, play: Progress, cards: Catalogue) -> None:
        super().__init__(play, cards)
        self.notes, self.facts = NightNotes(cards, self.naming), Facts(cards, self.naming)

    def _is_out(self, seat: Seat) -> bool:
        """Whether all know that the seat has died or left. Until the end, it then keeps no secret."""
        view = self.public
        gone = seat in view.left or (seat in view.villagers and seat not in view.living)
        return gone and view.ending is None

    def _seen_by(self, seat: Seat) -> MerciaView:
        return (
            self.public if self._is_out(seat) and seat not in self.public.phantoms else super()._seen_by(seat)
        )

    def lay_out(self, view: MerciaView) -> TableView:
        if self._is_out(view.seat) and view.seat not in self.public.phantoms:
            view = self.public
        table, tonight = super().lay_out(view), view.tonight
        dusk = view.round and view.night and not (self._play.eyes_closed or self._play.ending)
        return replace(
            table,
            phase=words.DUSK_TITLE.format(round=view.round) if dusk else table.phase,
            own_card=table_view.face(self._cards, view.phantom or view.card),
            wakes=words.YOUR_COUNT.format(count=tonight.count) if tonight and tonight.count else "",
        )

    def place(self, view: MerciaView, seat: Seat) -> PlaceView:
        place = super().place(view, seat)
        if self._is_out(view.seat):
            # What a Phantom learned in life is not kept on its screen.
            return replace(place, note=table_view.note(self.public, self._cards, seat))
        return place

    def look_up(self, seat: Seat) -> list[Page]:
        view, cards = self._seen_by(seat), self._cards
        villagers = [self._villager_page(cards[view.villagers[each]], each) for each in view.order]
        kinds = (
            "secret",
            "special",
            "ritual",
            "item",
            *["phantom"] * bool(view.phantoms or view.phantoms_left),
        )
        tokens = [
            words.labelled(cards.name(token), f"{text} {words.source_of(TOKEN_SOURCES[token])}")
            for token, text in TOKEN_TEXTS.items()
        ]
        others = [card_page(card) for kind in kinds for card in cards.of_kind(kind)]
        return [*super().look_up(seat), Page(words.TOKENS, words.lines(*tokens)), *villagers, *others]

    def _villager_page(self, card: Card, seat: Seat) -> Page:
        """Its number is the card's own, which the Day order and the Assassin go by."""
        page = card_page(card, words.VILLAGER_TITLE.format(card=card.name, number=card.number))
        return replace_page(
            page, text=words.lines(words.HELD_BY.format(who=self.naming.short(seat)), page.text)
        )

    def secret_pages(self, seat: Seat) -> list[Page]:
        """What the player is most likely to be looking for comes first."""
        view = self.view(seat)
        if not view.card:
            return []
        if self._is_out(seat) and seat not in self.public.phantoms:
            left = seat in self.public.left
            return [Page(words.YOU_HAVE_LEFT) if left else Page(words.YOU_ARE_DEAD, words.DEAD_TEXT)]
        pages = self._own_cards(view)
        notes = self.notes.of_night(view, loss_is_noted=seat in self._play.lost)
        if notes and (not view.phantom or _was_phantom_at_dusk(view)):
            pages.append(Page(words.TONIGHT if view.night else words.LAST_NIGHT, words.lines(*notes)))
        if not self._is_out(seat) and view.seen:
            seen = [
                night_words.DATED.format(phase=phase.capitalize(), sight=self.notes.sight(event))
                for phase, event in reversed(view.seen)
            ]
            fresh = view.seen[-1][0] == view.phase
            pages.insert(0 if fresh else len(pages), Page(words.YOU_SAW, words.lines(*seen)))
        if view.tonight is not None and self._play.match.setup.options.get("night") != "together":
            pages.insert(0, self._tonight(view.tonight, self._cards[view.phantom or view.card]))
        return pages

    def _own_cards(self, view: MerciaView) -> list[Page]:
        """The goal, and then each card in full on a page of its own."""
        cards = self._cards
        goal, villager = cards[view.phantom or view.card], cards[view.villager]
        text = words.lines(self.notes.new_secret(view), goal.goal, *self.facts.for_card(view))
        pages = [
            Page(goal.name, text, words.YOUR_PHANTOM if view.phantom else words.YOUR_SECRET, emblem=goal.id),
            card_page(goal, words.BY_NIGHT.format(card=goal.name), with_goal=False),
        ]
        if view.phantom:
            return pages
        public = card_page(villager, words.BY_DAY.format(card=villager.name))
        pages.append(replace_page(public, corner=words.YOUR_VILLAGER))
        if view.inactive:
            page = card_page(cards[view.inactive], words.INACTIVE.format(card=cards.name(view.inactive)))
            pages.append(
                replace_page(page, text=words.lines(*self.facts.marks(view, view.inactive), page.text))
            )
        return pages

    def _tonight(self, plan: Wakes, goal: Card) -> Page:
        lines = [words.watches(count) for count in plan.watches]
        lines += [
            words.labelled(self._cards.name(action), screens.sentence(self._cards.hint(action)))
            for action in plan.actions
        ]
        if plan.count is None:
            lines.append(words.STAY_ASLEEP.get(plan.why, ""))
        elif not plan.actions:
            lines.append(words.NOTHING_TO_DO)
        return Page(goal.name, words.lines(*lines), big=words.waking(plan.count), emblem=goal.id)


def _was_phantom_at_dusk(view: MerciaView) -> bool:
    taken = max(place for place, event in enumerate(view.told) if isinstance(event, HoldsPhantom))
    return any(isinstance(event, Wakes) for event in view.told[taken:])
