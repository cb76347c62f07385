"""The flags of `wolfmoot sim`, checked and turned into a plan."""

import difflib
import math
import os
import secrets
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from controller.config.settings import Settings
from controller.games.registry import DEFAULT_GAME, GAMES, kit_for
from controller.moderating.choices import OWN_CARDS, SCAN, TABLE
from controller.moderating.kit import GameKit
from controller.moderating.saved_decks import with_cards_in_use
from controller.storage import Store
from engine.catalogues import Catalogues
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import entry_for, rules_for
from engine.rules import check_seats
from sim.plan import (
    BUTTONS,
    GUESTS,
    HANDSETS,
    KINDS,
    PHONES,
    PODS,
    WITH_SCREENS,
    LampKind,
    Plan,
    ReaderKind,
    resumed_plan,
)
from wolfmoot.flags import OPTION, PACK, GameName, Language, card_list, rule_options, with_options
from wolfmoot.saved_decks import DeckFolder

_PICTURES = (".png", ".jpg", ".jpeg", ".bmp")
_DEALING_NEEDS: dict[str, str] = {
    TABLE: "with --dealing table the screens deal, so it needs --table pods or phones and takes no --deal",
    OWN_CARDS: "with --dealing own-cards each tells their own screen, so it needs --table pods or phones",
}


class BotKind(StrEnum):
    PASS = "pass"
    RANDOM = "random"
    SMART = "smart"


class Dealing(StrEnum):
    SCAN = "scan"
    TABLE = "table"
    OWN_CARDS = "own-cards"
    PLAYING_CARDS = "playing-cards"
    MENU = "menu"


class Flags(NamedTuple):
    game: Annotated[GameName | None, typer.Option(case_sensitive=False, help="Default: werewolf.")] = None
    seats: Annotated[
        int | None,
        typer.Option(help="5 to 16, or to 40 for werewolf on phones. Default: 9, or as many as --deal has."),
    ] = None
    table: Annotated[
        str | None,
        typer.Option(
            metavar="KIND,...",
            help="buttons, buzzers, gamepads, pods or phones; or several, seat after seat, repeating. "
            "Default: buttons, or pods for a game or an option that needs screens.",
        ),
    ] = None
    phones: Annotated[
        int | None, typer.Option(metavar="N", help="With --headless: N phones between all the seats.")
    ] = None
    reader: Annotated[ReaderKind, typer.Option(case_sensitive=False, help="What reads the cards.")] = (
        ReaderKind.RC522
    )
    lamps: Annotated[
        LampKind, typer.Option(case_sensitive=False, help="Wired LEDs, a pixel string, or any screen.")
    ] = LampKind.WIRED
    humans: Annotated[int | None, typer.Option(help="How many people share this computer. Default: 1.")] = (
        None
    )
    bots: Annotated[BotKind, typer.Option(case_sensitive=False, help="Who takes the other seats.")] = (
        BotKind.SMART
    )
    deal: Annotated[
        str | None, typer.Option(metavar="CARD,CARD,...", help="A card a seat; in mercia, villager:secret.")
    ] = None
    dealing: Annotated[
        Dealing | None,
        typer.Option(case_sensitive=False, help="How the table learns the deal. Default: scan."),
    ] = None
    options: Annotated[list[str], OPTION] = []
    packs: Annotated[list[Path], PACK] = []
    language: Language = None
    seed: Annotated[int | None, typer.Option(help="Default: a fresh one, which is printed.")] = None
    headless: Annotated[bool, typer.Option("--headless", help="Bots only, no window, at full speed.")] = False
    moderator: Annotated[
        bool,
        typer.Option(
            "--moderator",
            help="Headless, run from the moderator's page. With no --table, the players have no devices.",
        ),
    ] = False
    until: Annotated[float | None, typer.Option(metavar="SECONDS", help="Stop at this table time.")] = None
    trace: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write all that happens, as JSON Lines.")
    ] = None
    screenshot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the window as it looks at the end.")
    ] = None
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the unfinished game.")] = False
    data: Annotated[Path | None, typer.Option(help="Folder for settings and games.")] = None

    @property
    def name_a_game(self) -> bool:
        """If not, the window opens on its start screen."""
        given = (
            self.game,
            self.seats,
            self.table,
            self.phones,
            self.humans,
            self.deal,
            self.dealing,
            self.until,
        )
        return self.resume or bool(self.options) or any(flag is not None for flag in given)

    @property
    def until_ms(self) -> int | None:
        if self.until is not None and not (math.isfinite(self.until * 1000) and self.until >= 0):
            raise BadInput(f"--until takes a number of seconds from 0 up, not {self.until}")
        return None if self.until is None else round(self.until * 1000)

    def check_screenshot(self) -> None:
        """Before the game, so that nobody plays one for a picture that cannot be saved."""
        if (path := self.screenshot) is None:
            return
        if path.suffix.lower() not in _PICTURES:
            raise BadInput(f"--screenshot takes a file ending in {', '.join(_PICTURES)}, not {path}")
        try:
            existed = os.path.lexists(path)
            path.open("ab").close()
            if not existed:
                path.unlink()
        except OSError as error:
            raise BadInput(f"cannot write the screenshot to {path}: {error.strerror}") from None


def make_plan(flags: Flags, settings: Settings, cards: Catalogues, store: Store) -> Plan:
    seed = secrets.randbelow(1_000_000) if flags.seed is None else flags.seed
    plan = _resumed(flags, store) if flags.resume else _fresh(flags, settings, cards, store)
    if plan.moderator and not flags.headless:
        raise BadInput("that game was run from the moderator's page; resume it with --moderator")
    kit, humans = kit_for(plan.game), _humans(flags, plan)
    if flags.headless and flags.bots in entry_for(kit.id).bot_play.endless_bots and flags.until is None:
        raise BadInput(
            f"{flags.bots} bots never accuse anybody, so their {kit.title} never ends; add --until SECONDS"
        )
    # An owner of the box has real cards and no reader, and one keyboard does for the whole table.
    one_keyboard = (
        humans == plan.seats and plan.table in (BUTTONS, PODS, *HANDSETS) and plan.dealing != OWN_CARDS
    )
    shared = plan.shared or (kit.can_share_box and one_keyboard and not flags.resume)
    if plan.shared and humans < plan.seats:
        raise BadInput(
            "that game was played by people on one keyboard; resume it in the window, with no --humans"
        )
    if shared and flags.dealing == SCAN:
        raise BadInput(
            "people who play with their own box have no tags to scan; leave --dealing out, or give --humans 1"
        )
    dealing = replace(plan, shared=True).ways_to_deal[0] if shared else plan.dealing
    ask_seats = shared and not flags.resume and flags.seats is None and flags.deal is None
    return replace(
        plan,
        ask_seats=ask_seats,
        humans=humans,
        bots=flags.bots,
        seed=seed,
        shared=shared,
        dealing=dealing,
        briefing=humans > 0,
        reader=flags.reader,
        lamps=flags.lamps,
        moderator=flags.moderator or plan.moderator,
        phones=_phones(flags, plan),
    )


def _fresh(flags: Flags, settings: Settings, cards: Catalogues, store: Store) -> Plan:
    game, deal = flags.game or DEFAULT_GAME, card_list(flags.deal or "")
    kit = kit_for(game)
    folder = DeckFolder(store.folder, store.recall)
    options = with_cards_in_use(with_options(settings, flags.options, game, cards, folder).options(game))
    if not flags.moderator and kit.needs_moderator_for(options):
        raise BadInput("that deck has a card on which only a moderator can rule; add --moderator")
    why_screens = kit.why_screens({**options, **(kit.options_of_deal(deal) if deal else {})}, cards)
    # A deal replays one game seat by seat, so it never changes the table unasked.
    wants_pods = kit.needs_screens or (why_screens and not deal)
    usual = f"{BUTTONS},{PODS}" if settings.table == "mixed" else settings.table
    usual = GUESTS if flags.moderator else usual
    usual = usual if flags.phones is None else PHONES
    seats = len(deal) or 9 if flags.seats is None else flags.seats
    table = _table(flags.table) or (PODS if wants_pods and usual not in WITH_SCREENS else usual)
    dealing = flags.dealing or kit.ways_to_deal[0]
    if flags.deal is not None and len(deal) != seats:
        raise BadInput(f"--deal has {len(deal)} cards, and there are {seats} seats")
    check_seats(seats, entry_for(game).seats)
    plan = Plan(game, seats, table, deal=deal, dealing=dealing)
    if seats > plan.most_seats:
        raise BadInput(
            f"a table of {table} takes 5 to {plan.most_seats} seats, not {seats}; use --table phones"
        )
    if kit.needs_screens and not plan.has_screens:
        raise BadInput(_needs_screens(kit))
    if dealing not in kit.ways_to_deal:
        raise BadInput(f"{game} takes --dealing {' or '.join(kit.ways_to_deal)}, not {dealing}")
    if dealing not in plan.ways_to_deal or (deal and not plan.deals_by_hand):
        raise BadInput(_DEALING_NEEDS[dealing])
    rules = rules_for(game, options, cards)
    if why_screens and not plan.has_screens:
        raise BadInput(f"{str(why_screens).rstrip('.')}: use --table pods or phones")
    if fault := kit.deal_fault(options, cards, seats, deal):
        raise fault
    names_a_deck = "deck" in rule_options(flags.options)
    if deal and names_a_deck and sorted(rules.deal(seats, Chance(0)).hands) != sorted(deal):
        raise BadInput(
            "--deal has other cards than --option deck; a deal sets its own deck, so leave one out"
        )
    return plan


def _table(written: str | None) -> str:
    """The kinds that `--table` names, in their shortest form: `pods,pods` is `pods`."""
    if written is None:
        return ""
    kinds = [kind.strip() for kind in written.lower().split(",")]
    for kind in kinds:
        if kind not in KINDS:
            hint = "".join(f"; did you mean {near}?" for near in difflib.get_close_matches(kind, KINDS, 1))
            raise BadInput(
                f"--table takes {', '.join(KINDS)} or several with commas between, not {kind!r}{hint}"
            )
    return kinds[0] if len(set(kinds)) == 1 else ",".join(kinds)


def _needs_screens(kit: GameKit) -> str:
    """The refusal of seat boxes, which suggests any game that plays the same cards without screens."""
    others = [it.id for it in GAMES.values() if it.deck and it.deck is kit.deck and not it.needs_screens]
    instead = "".join(f", or --game {game}" for game in others)
    return f"{kit.id} needs a private screen at each seat: use --table pods or phones{instead}"


def _resumed(flags: Flags, store: Store) -> Plan:
    if (saved := store.unfinished()) is None:
        if store.damaged:
            raise BadInput("the file of saved games was damaged, and no unfinished game could be recovered")
        where = (
            "--headless keeps no games without --data"
            if flags.headless and not flags.data
            else "all are over"
        )
        raise BadInput(f"there is no unfinished game to resume: {where}")
    if flags.deal is not None or flags.dealing or flags.options:
        raise BadInput(
            "the unfinished game has its own deal and options; leave out --deal, --dealing and --option"
        )
    plan = resumed_plan(saved, store)
    for flag, given, its in (
        ("--game", flags.game, plan.game),
        ("--seats", flags.seats, plan.seats),
        ("--table", plan.table if _lays(flags.table, plan) else flags.table, plan.table),
    ):
        if given not in (None, its):
            raise BadInput(f"the unfinished game has {flag} {its}, not {given}; leave {flag} out")
    return plan


def _lays(table: str | None, plan: Plan) -> bool:
    """Whether this `--table` gives each seat the kind that the plan does."""
    other = replace(plan, table=_table(table) or plan.table)
    return all(other.numbers_of(kind) == plan.numbers_of(kind) for kind in KINDS)


def _phones(flags: Flags, plan: Plan) -> int:
    if flags.phones is None:
        if plan.phones and not flags.headless:
            raise BadInput("that game has shared phones, which the window cannot show: add --headless")
        return plan.phones
    if plan.table != PHONES:
        raise BadInput(f"--phones is for a table of phones alone: use --table phones, not {plan.table}")
    if not 1 <= flags.phones <= plan.seats:
        raise BadInput(f"--phones takes 1 to {plan.seats}, the number of seats, not {flags.phones}")
    if flags.resume and flags.phones != (its := plan.phones or plan.seats):
        raise BadInput(f"the unfinished game has --phones {its}, not {flags.phones}; leave --phones out")
    if flags.phones < plan.seats and not flags.headless:
        raise BadInput("the window cannot show shared phones: add --headless, or try them with wolfmoot host")
    return flags.phones if flags.phones < plan.seats else 0


def _humans(flags: Flags, plan: Plan) -> int:
    if flags.headless and flags.humans:
        flag = "--moderator" if flags.moderator else "--headless"
        raise BadInput(f"{flag} seats only bots, so it takes no --humans")
    if flags.humans is None:
        usual = plan.humans if flags.resume else plan.seats if kit_for(plan.game).can_share_box else 1
        return 0 if flags.headless else usual
    if not 0 <= flags.humans <= plan.seats:
        raise BadInput(f"--humans takes 0 to {plan.seats}, the number of seats, not {flags.humans}")
    return flags.humans
