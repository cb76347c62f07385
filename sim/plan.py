"""What a simulated evening is to be."""

from contextlib import suppress
from dataclasses import dataclass
from dataclasses import replace as copy_with
from enum import StrEnum
from typing import Any, Final

from msgspec.structs import replace

from controller.config.names import same_name
from controller.config.settings import Settings, options_heading
from controller.games.registry import DEFAULT_GAME, kit_for
from controller.moderating.choices import BY_MENU, SCAN, TABLE
from controller.seats.buttons import RingSeats
from controller.seats.device_kind import DeviceKind
from controller.seats.guests import GuestSeats
from controller.seats.phones import PhoneSeats
from controller.seats.pods import PodSeats
from controller.storage import SavedGame, Store
from engine.catalogues import Catalogues
from engine.chance import Chance
from engine.errors import BadInput
from engine.events import Seat
from engine.games import entry_for, rules_for
from engine.messages import Message
from engine.rules import Hands
from hardware.phones.tokens import phone_id
from sim.phones.network import kept_tokens

BUTTONS: Final = "buttons"
PODS: Final = "pods"
PHONES: Final = "phones"
BUZZERS: Final = "buzzers"
GAMEPADS: Final = "gamepads"
# Players who have no device, and answer through the moderator.
GUESTS: Final = "guests"
HANDSETS: Final = (BUZZERS, GAMEPADS)
KINDS: Final = (BUTTONS, PODS, PHONES, *HANDSETS)
WITH_SCREENS: Final = (PODS, PHONES, GUESTS)


class ReaderKind(StrEnum):
    RC522 = "rc522"
    PN532 = "pn532"


class LampKind(StrEnum):
    WIRED = "wired"
    STRIP = "strip"
    SCREEN = "screen"


# What the people at phones type, where the settings name nobody.
NAMES: Final = (
    *("Ada", "Ben", "Cleo", "Dev", "Edith", "Finn", "Greta", "Hugo"),
    *("Ines", "Jonas", "Kit", "Lena", "Milo", "Nora", "Otto", "Pia"),
    *("Quinn", "Rosa", "Sami", "Tess", "Uma", "Viktor", "Wanda", "Xavier"),
    *("Yara", "Zeke", "Amir", "Bea", "Carlos", "Dora", "Emil", "Freya"),
    *("Gus", "Hana", "Ivan", "Julia", "Kofi", "Lars", "Mei", "Nico"),
)

_PEOPLE = "people"


@dataclass(frozen=True)
class Plan:
    """The humans take the first seats. `role` is a role or Secret that seat 1 is to be dealt.

    `table` is a kind of seat, or several with commas between: seat after seat, repeating. With `shared`,
    there is one device with keys, and it presses for whoever is asked. With `laptop` there are no host keys
    and no RC522, as in `wolfmoot host`, and the host uses the host's page or a handset.
    """

    game: str = DEFAULT_GAME
    seats: int = 9
    table: str = BUTTONS
    humans: int = 0
    bots: str = "smart"
    deal: Hands = ()
    role: str = ""
    seed: int = 0
    dealing: str = "scan"
    briefing: bool = False
    resume: bool = False
    shared: bool = False
    laptop: bool = False
    # Whether the people, and not the simulated host, say how many share the one box.
    ask_seats: bool = False
    reader: str = ReaderKind.RC522
    lamps: str = LampKind.WIRED
    # Whether the host is also a moderator, and works from that page.
    moderator: bool = False
    # At a table of phones: how many there are between all the seats, or 0 for one each.
    phones: int = 0

    @property
    def devices(self) -> int:
        return 1 if self.shared else self.seats

    @property
    def most_seats(self) -> int:
        """How many its kinds of seat can take, whatever the game."""
        classes: dict[str, type[DeviceKind]] = {PHONES: PhoneSeats, GUESTS: GuestSeats, PODS: PodSeats}
        return min(classes.get(kind, RingSeats).most_seats for kind in self.table.split(","))

    @property
    def has_screens(self) -> bool:
        """Whether every seat has one."""
        return all(self.kind_of(number) in WITH_SCREENS for number in range(1, self.devices + 1))

    @property
    def host_has_handset(self) -> bool:
        """A table of handsets alone has no Next and no Pause of its own."""
        return not self.moderator and all(kind in HANDSETS for kind in self.table.split(","))

    @property
    def host_has_page(self) -> bool:
        return self.moderator or (self.laptop and not self.host_has_handset)

    @property
    def ways_to_deal(self) -> tuple[str, ...]:
        """Those that suit this table. People who share one box bring their own cards, with no tags."""
        return kit_for(self.game).ways_for(
            tagged=not self.shared, has_screens=self.has_screens, shared=self.shared
        )

    @property
    def deals_by_hand(self) -> bool:
        """Only then can a `deal` or a `role` be arranged."""
        return self.dealing != TABLE

    def kind_of(self, number: int) -> str:
        """Devices are numbered from 1, in the order in which they are meant to sit."""
        kinds = self.table.split(",")
        return kinds[(number - 1) % len(kinds)]

    def numbers_of(self, kind: str) -> list[int]:
        return [
            number for number in range(1, (self.phones or self.devices) + 1) if self.kind_of(number) == kind
        ]

    def has_own_device(self, seat: Seat) -> bool:
        """Neighbours share a phone, in groups that are as even as can be. It is the first one's."""
        return not self.phones or (seat - 1) * self.phones % self.seats < self.phones

    def is_bot(self, seat: Seat) -> bool:
        return seat > self.humans


def with_dealt_deck(settings: Settings, plan: Plan, cards: Catalogues) -> Settings:
    """A deal sets its own deck, in a game that has a choice of them. The dealer would refuse any other."""
    if not plan.deal or all(option.name != "deck" for option in entry_for(plan.game).list_options()):
        return settings
    options = settings.options(plan.game)
    deck = {"deck": tuple(sorted(plan.deal))}
    with suppress(BadInput):
        rules = rules_for(plan.game, options, cards)
        if sorted(rules.deal(len(plan.deal), Chance(0)).hands) == sorted(plan.deal):
            deck = {"deck": getattr(rules.options, "deck")}  # noqa: B009
    return replace(settings, rules=settings.rules | {options_heading(plan.game): options | deck})


def with_named_bots(settings: Settings, plan: Plan) -> Settings:
    """So that they can speak of each other by name. A phone's bot types one, and a saved game has its own."""
    names = [*settings.names, *[""] * plan.seats][: max(plan.seats, len(settings.names))]
    for seat in range(1, 0 if plan.resume or plan.shared else plan.seats + 1):
        if plan.is_bot(seat) and plan.kind_of(seat) != PHONES and not names[seat - 1]:
            names[seat - 1] = next(
                (it for it in (*NAMES[seat - 1 :], *NAMES) if not same_name(it, names)), ""
            )
    return replace(settings, names=tuple(names)) if any(names) else settings


def remember_humans(store: Store, humans: int) -> None:
    """The table saves the game, and cannot tell a bot from a person. This keeps who was which."""
    if saved := store.unfinished():
        store.remember(_PEOPLE, {"game": saved.id, "humans": humans})


def resumed_plan(saved: SavedGame, store: Store) -> Plan:
    """With the people who were playing it, or else with one."""
    setup, seats = saved.setup, len(saved.setup.deal)
    shared = len(setup.table["devices"]) < seats
    kept: Any = store.recall(_PEOPLE) or {}
    humans = seats if shared else kept["humans"] if kept.get("game") == saved.id else 1
    dealing = BY_MENU if shared else SCAN
    table = _table_of(saved, store)
    plan = Plan(
        setup.game,
        seats,
        table,
        humans,
        dealing=dealing,
        resume=True,
        shared=shared,
        moderator=table == GUESTS,
    )
    phones = sum(kind_by_id(device) == PHONES for device in setup.table["devices"])
    return copy_with(plan, phones=phones) if plan.table == PHONES and phones < seats else plan


def kind_by_id(device: int | str) -> str:
    if isinstance(device, int):
        return BUTTONS
    return {"buzzer": BUZZERS, "gamepad": GAMEPADS, "phone": PHONES, "guest": GUESTS}.get(
        device.partition(":")[0], PODS
    )


def _table_of(saved: SavedGame, store: Store) -> str:
    """The shortest list of kinds that gives each device its number again."""
    table, devices = str(saved.setup.table["kind"]), saved.setup.table["devices"]
    if table == GUESTS:
        return table
    table = PHONES if table == f"{PHONES},{GUESTS}" else table
    phones = {n: PHONES for n, token in kept_tokens(store).items() if phone_id(token) in devices}
    if not set(table.split(",")) <= set(KINDS) or (PHONES in table and not phones):
        kept = Message("game {id} was played on real phones, and is kept: wolfmoot host or run resumes it")
        raise BadInput(kept(id=saved.id))
    if "," not in table:
        return table
    known = phones | {device: BUTTONS for device in devices if isinstance(device, int)}
    others = (kind for kind in map(kind_by_id, devices) if kind not in (BUTTONS, PHONES))
    kinds = [known.get(number) or next(others, PODS) for number in range(1, len(devices) + 1)]
    period = next(n for n in range(1, len(kinds) + 1) if kinds[n:] == kinds[: len(kinds) - n])
    return ",".join(kinds[:period])
