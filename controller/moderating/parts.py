"""The parts of a running table."""

from typing import NamedTuple

from controller.config.settings import Settings
from controller.languages import Languages
from controller.seats.display import Display
from controller.seats.lamp_watch import LampWatch
from controller.seats.phones import PhoneSeats
from controller.seats.roster import Roster
from controller.storage import Store
from controller.table.faults import FaultMonitor
from controller.table.lights import Lights
from controller.table.observer import Observer
from controller.table.table import Table
from controller.voice.names import NameClips
from controller.voice.narrator import Narrator
from hardware.board import PartFinder, ReaderDriver, SpeakerDriver
from hardware.signals import Listener


class TableParts(NamedTuple):
    """Handed to each flow as it is made, which keeps those that it needs."""

    table: Table
    narrator: Narrator
    name_clips: NameClips
    lights: Lights
    display: Display
    roster: Roster
    faults: FaultMonitor
    lamp_watch: LampWatch
    store: Store
    settings: Settings
    languages: Languages
    observer: Observer
    speaker: SpeakerDriver
    reader: ReaderDriver
    finder: PartFinder | None
    is_laptop: bool
    phones: PhoneSeats | None
    # Each is given every signal from every driver.
    signal_listeners: list[Listener]
