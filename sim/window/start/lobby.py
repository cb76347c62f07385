"""What the start screen offers, and the plan that comes of it. The choices are kept for the next time."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import pygame

from controller.config.names import same_name
from controller.config.packs import packs_for_resume
from controller.config.settings import Settings
from controller.games.registry import DEFAULT_GAME, GAMES, kit_for
from controller.moderating.choices import SET_THE_NIGHT, Choices
from controller.moderating.table_traits import TableTraits
from controller.scores import regulars, remember_regular
from controller.storage import SavedGame, Store
from controller.wording import screens
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.messages import COMMA, Message, Text, listed
from sim.plan import PHONES, PODS, LampKind, Plan, ReaderKind, resumed_plan
from sim.window import fonts, words
from sim.window.spots import Do, Pointer, Spot
from sim.window.start.deck import DeckForm, DeckPage
from sim.window.start.names import NamesForm, NamesPage
from sim.window.start.saved import SavedForm, SavedPage
from sim.window.start.words import ROWS, TABLES, people, row_value

log = logging.getLogger(__name__)

_KEPT = "start screen"
# So many names fit on their page.
MOST_HUMANS = 16
_PAGE_KEYS = {pygame.K_n: "names", pygame.K_d: "deck", pygame.K_s: "saved"}


class Row(NamedTuple):
    """A row that is `free` has other values. `opens` labels the button for its own page, if it has one."""

    name: str
    label: Text
    value: Text
    free: bool
    help: Text
    opens: Text


class Form(NamedTuple):
    """The first row is the game. `unfinished` names the game that can be gone on with, if there is one."""

    game: str
    rows: tuple[Row, ...]
    focus: int
    unfinished: Text
    fault: Text


class Lobby:
    """`plan` is set once a game has been chosen, with the `settings` and `cards` to play it by.

    `base` has the seed and the kind of bot. An unusual reader or lamps in it come before those kept.
    """

    def __init__(
        self,
        base: Plan,
        store: Store,
        settings: Settings,
        cards: Catalogues,
        pointer: Pointer,
        fault: Text,
        read: Callable[[Text], str],
    ) -> None:
        self._base, self._store, self.settings, self.cards = base, store, settings, cards
        self._pointer, self._read = pointer, read
        usual = {"game": DEFAULT_GAME, "table": settings.table, "seats": 9, "humans": 1, "briefing": True}
        kept: Any = store.recall(_KEPT)
        self._wished: dict[str, Any] = usual | (kept or {})
        for part in ("reader", "lamps"):
            if getattr(base, part) != getattr(Plan, part):
                self._wished[part] = getattr(base, part)
        # Names that were typed hold until the settings file has others.
        if self._wished.get("names in settings") != list(settings.names):
            self._wished |= {"names": list(settings.names), "names in settings": list(settings.names)}
        self._focus = 0
        self._page: NamesPage | DeckPage | SavedPage | None = None
        self.fault = fault
        self.plan: Plan | None = None
        self._settle()

    @property
    def typing(self) -> bool:
        return self._page is not None and (isinstance(self._page, NamesPage) or self._page.typing)

    def form(self) -> Form | NamesForm | DeckForm | SavedForm:
        if self._page is not None:
            return self._page.form()
        saved = self._store.unfinished()
        unfinished = words.joined(COMMA, words.title_of(saved.setup.game), _phase(saved)) if saved else ""
        return Form(self._kit.id, tuple(map(self._row, self._offered)), self._focus, unfinished, self.fault)

    def handle(self, event: pygame.Event) -> None:
        page, spot = self._page or self, self._pointer.spot()
        if event.type == pygame.KEYDOWN:
            page.press(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and spot:
            page.click(spot)
        elif event.type == pygame.MOUSEMOTION and isinstance(page, DeckPage) and spot:
            page.point_at(spot)
        elif event.type == pygame.TEXTINPUT and self._page is not None:
            self._page.type_in(event.text)
        if self._page is not None and self._page.done:
            self.close_page()

    def click(self, spot: Spot) -> None:
        match spot.do, spot.value:
            case Do.SET, ("game", str(game)):
                self._set("game", game)
            case Do.SET, (str(name), int(by)):
                self._step(name, by)
            case Do.OPEN, str(name):
                self._open(name)
            case Do.RESUME, _:
                self._resume()
            case Do.START, _:
                self._start()

    def press(self, code: int) -> None:
        names = list(self._offered)
        if code in (pygame.K_UP, pygame.K_DOWN, pygame.K_TAB):
            self._focus = (self._focus + (-1 if code == pygame.K_UP else 1)) % len(names)
        elif code in (pygame.K_LEFT, pygame.K_RIGHT):
            self._step(names[self._focus], -1 if code == pygame.K_LEFT else 1)
        elif code in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_y):
            self._start()
        elif code == pygame.K_r:
            self._resume()
        elif code in _PAGE_KEYS:
            self._open(_PAGE_KEYS[code])

    def _open(self, name: str) -> None:
        if name not in self._offered:
            return
        self._focus, self.fault = list(self._offered).index(name), ""
        if name == "names":
            pods = PODS in self._values["table"]
            self._page = NamesPage(self._names(), regulars(self._store), pods)
        elif name == "saved":
            self._page = SavedPage(self._choices, self._values["seats"])
        elif build := self._kit.deck_builder:
            # Each frame looks at the deck afresh, so nobody need be told when its odds come.
            builder = build(self._choices, lambda: self._values["seats"], lambda: None)
            self._page = DeckPage(builder, self._read)

    def close_page(self) -> None:
        if isinstance(self._page, NamesPage):
            given = self._page.names
            later = self._wished["names"][len(given) :]
            self._wished["names"] = given + ["" if same_name(name, given) else name for name in later]
        elif isinstance(self._page, DeckPage):
            self._page.builder.close()
        self._page = None
        self._settle()

    def _names(self) -> list[str]:
        humans = self._values["humans"]
        return [*self._wished["names"], *[""] * humans][:humans]

    def _step(self, name: str, by: int) -> None:
        values, now = self._offered[name], self._values[name]
        if name == "names" and by:
            self._open(name)
        elif len(values) > 1 and by:
            place = values.index(now) if now in values else min(0, -by)
            self._set(name, values[(place + by) % len(values)])
        self._focus = list(self._offered).index(name)

    def _set(self, name: str, value: Any) -> None:
        if name in self._options:
            self._choices.pick(name, value)
        else:
            self._wished[name] = value
        self.fault = ""
        self._settle()
        self._focus = list(self._offered).index(name)

    def _settle(self) -> None:
        """Each row offers what the rows before it allow. A wish that cannot be met now is kept for later."""
        self._offered: dict[str, tuple[Any, ...]] = {}
        self._values: dict[str, Any] = {}
        kit = self._kit = kit_for(self._offer("game", *GAMES))
        choices = self._choices = Choices(kit, self.settings, self._store, self.cards)
        self._options = [name for name in choices.offered if name not in ("dealing", *kit.table_options)]
        # Where the table can share one box, the keyboard is that box, and everybody is a person.
        plan = Plan(kit.id, shared=kit.can_share_box)
        tables = [plan.table] if plan.shared else list(TABLES)
        if kit.why_screens(choices.rule_options(), self.cards):
            tables = [table for table in tables if replace(plan, table=table).has_screens]
        plan = replace(plan, table=self._offer("table", *tables))
        plan = replace(plan, seats=self._offer("seats", *(n for n in kit.seats if n <= plan.most_seats)))
        choices.suit(all_phones=plan.table == PHONES, traits=TableTraits(on_ring=not plan.has_screens))
        humans = self._offer(
            "humans", *((plan.seats,) if plan.shared else (*range(1, min(plan.seats, MOST_HUMANS) + 1), 0))
        )
        if humans:
            self._offer("names", "")
        plan = replace(plan, dealing=self._offer("dealing", *plan.ways_to_deal))
        may_wish = humans == 1 and plan.deals_by_hand
        self._roles = kit.guide.roles(choices.rule_options(), self.cards, plan.seats) if may_wish else {}
        self._offer("role", "", *self._roles)
        self._offer("briefing", False, *(True,) * (humans > 0))
        if not plan.shared:
            self._offer("reader", *ReaderKind)
        self._offer("lamps", *LampKind)
        for name in sorted(self._options, key=lambda name: name not in ("deck", *SET_THE_NIGHT)):
            self._offered[name], self._values[name] = choices.offered[name], choices[name]
            if name == "deck":
                self._offer("saved", "")

    def _offer(self, name: str, *values: Any) -> Any:
        wish = self._wished.get(name)
        self._offered[name], self._values[name] = values, wish if wish in values else values[0]
        return self._values[name]

    def _row(self, name: str) -> Row:
        kit, choices, value, seats = self._kit, self._choices, self._values[name], self._values["seats"]
        label, help = ROWS.get(name) or (
            choices.title(name),
            choices.explain(name, value, partial(choices.night_line, seats)),
        )
        pages = {"names": Message("Type {N}"), "deck": Message("Build {D}") if kit.deck_builder else ""}
        pages["saved"] = Message("Open {S}")
        return Row(name, label, self._word(name), len(self._offered[name]) > 1, help, pages.get(name, ""))

    def _word(self, name: str) -> Text:
        value = self._values[name]
        match name:
            case "game":
                return words.title_of(value)
            case "seats":
                return str(value)
            case "humans":
                return people(value, self._values["seats"] - value)
            case "names":
                names = [each if fonts.can_draw(each) else "" for each in self._names()]
                shown = (name or screens.SEAT(number=seat) for seat, name in enumerate(names, 1))
                return listed(shown, COMMA) if any(names) else Message("None yet")
            case "saved":
                in_use = (it.name for it in self._choices.saved_decks() if it.in_use and not it.is_unsaved)
                return next(in_use, Message("Not saved"))
            case "role":
                return self._roles.get(value, Message("Whatever is dealt"))
        return self._kit.guide.values.get(name, {}).get(str(value)) or row_value(name, value)

    def _start(self) -> None:
        values = {
            name: value
            for name, value in self._values.items()
            if name not in (*self._options, "names", "saved")
        }
        if self._kit.needs_moderator_for(self._choices.rule_options()):
            self.fault = Message("That deck has a moderator's own card, and this window has no moderator.")
            return
        if fault := self._kit.deal_fault(self._choices.rule_options(), self.cards, values["seats"]):
            self.fault = Message("That cannot be dealt: {fault}.")(fault=fault.message)
            return
        self._store.remember(_KEPT, self._wished)
        for name in filter(None, reversed(self._names())):
            remember_regular(self._store, name)
        # A friend who played last time is no bot today. Bots keep only the names that the settings give.
        given = self._names()
        bots = ["" if same_name(name, given) else name for name in self.settings.names[len(given) :]]
        self.settings = msgspec.structs.replace(self.settings, names=(*given, *bots))
        self.plan = replace(self._base, **values, shared=self._kit.can_share_box)

    def _resume(self) -> None:
        if saved := self._store.unfinished():
            try:
                plan = resumed_plan(saved, self._store)
                self.cards = _cards_for(saved, self.cards)
            except BadInput as fault:
                self.fault = Message("That cannot go on here: {fault}.")(fault=fault.message)
            else:
                base, lamps = self._base, self._values["lamps"]
                reader = self._values.get("reader", base.reader)
                self.plan = replace(plan, seed=base.seed, bots=base.bots, reader=reader, lamps=lamps)


def _cards_for(saved: SavedGame, in_use: Catalogues) -> Catalogues:
    """A pack's own fault may be in Python's words, which nobody can translate, so it goes to the terminal."""
    packs: Any = saved.setup.table.get("packs")
    try:
        return packs_for_resume(packs, in_use)
    except BadInput as fault:
        log.warning("%s", fault)
    if gone := [pack for pack in packs if not Path(pack).exists()]:
        raise BadInput(Message("its card pack {path} is missing")(path=gone[0]))
    raise BadInput(Message("a card pack that it needs will not load, and the terminal says why"))


def _phase(saved: SavedGame) -> Text:
    """It is stored as an id, such as `night 2`."""
    kind, _, number = saved.phase.partition(" ")
    return number and (Message("night {n}") if kind == "night" else Message("day {n}"))(n=int(number))
