"""Every wire, from the pin tables in code and the parts' own pin-outs. Drawings and tables both read this."""

from dataclasses import dataclass

from firmware import pins as pod
from hardware.pins import HEADER, PICO_PINS, SPI, Pins

POWER, FIVE_VOLTS, GROUND = "3.3 V", "5 V", "ground"

# What each of the Pi's 40 pins is.
PI = (
    {place: f"GPIO {bcm}" for bcm, place in HEADER.items()}
    | dict.fromkeys((1, 17), POWER)
    | dict.fromkeys((2, 4), FIVE_VOLTS)
    | dict.fromkeys((6, 9, 14, 20, 25, 30, 34, 39), GROUND)
    | {27: "ID_SD", 28: "ID_SC"}
)

PICO = (
    {place: f"GP{gpio}" for gpio, place in enumerate(PICO_PINS)}
    | dict.fromkeys((3, 8, 13, 18, 23, 28, 33, 38), GROUND)
    | {30: "RUN", 31: "GP26", 32: "GP27", 34: "GP28", 35: "VREF", 36: POWER, 37: "3V3_EN"}
    | {39: "VSYS", 40: "VBUS"}
)

# In their order on the usual blue module.
RC522 = ("SDA", "SCK", "MOSI", "MISO", "IRQ", "GND", "RST", "3.3V")

# A seat box's plug, from pin 1.
PLUG = ("Yes column", "row", "No column")


@dataclass(frozen=True)
class Wire:
    """From a pin of the Pi or the Pico, by its place on the board, to a terminal of a part."""

    pin: int
    part: str
    terminal: str


def centre_wires(pins: Pins) -> list[Wire]:
    return [
        Wire(HEADER[pins.next], "host keys", "Next"),
        Wire(HEADER[pins.pause], "host keys", "Pause"),
        Wire(9, "host keys", "GND"),
        *(Wire(HEADER[pin], "seat keys", f"row {n}") for n, pin in enumerate(pins.rows, 1)),
        *(Wire(HEADER[pin], "seat keys", f"column {n}") for n, pin in enumerate(pins.columns, 1)),
        Wire(1, "seat keys", "pull-ups"),
        Wire(HEADER[pins.lamp_data], "lamps", "SER"),
        Wire(HEADER[pins.lamp_clock], "lamps", "SRCLK"),
        Wire(HEADER[pins.lamp_latch], "lamps", "RCLK"),
        Wire(HEADER[pins.lamp_enable], "lamps", "/OE"),
        Wire(1, "lamps", "VCC"),
        Wire(14, "lamps", "GND"),
        Wire(HEADER[SPI["reader CS"]], "reader", "SDA"),
        Wire(HEADER[SPI["reader SCK"]], "reader", "SCK"),
        Wire(HEADER[SPI["reader MOSI"]], "reader", "MOSI"),
        Wire(HEADER[SPI["reader MISO"]], "reader", "MISO"),
        Wire(20, "reader", "GND"),
        Wire(HEADER[pins.reader_reset], "reader", "RST"),
        Wire(17, "reader", "3.3V"),
    ]


def pod_wires() -> list[Wire]:
    return [
        Wire(PICO_PINS[pod.SDA], "screen", "SDA"),
        Wire(PICO_PINS[pod.SCL], "screen", "SCL"),
        Wire(8, "screen", "GND"),
        Wire(36, "screen", "VCC"),
        Wire(PICO_PINS[pod.LEFT], "keys", "Left"),
        Wire(PICO_PINS[pod.RIGHT], "keys", "Right"),
        Wire(PICO_PINS[pod.YES], "keys", "Yes"),
        Wire(PICO_PINS[pod.NO], "keys", "No"),
        Wire(18, "keys", "GND"),
        Wire(PICO_PINS[pod.LAMP], "lamp", "DIN"),
        Wire(23, "lamp", "GND"),
        Wire(40, "lamp", "VDD"),
    ]


def pins_of(wires: list[Wire], part: str) -> dict[str, int]:
    return {wire.terminal: wire.pin for wire in wires if wire.part == part}
