"""The pin table. The drivers, the simulator and the drawings all read this one."""

import msgspec

from hardware.signals import Key

BOXES = 16

# In the order of the shift registers' outputs: the first is QA of the chip nearest the Pi.
LAMPS: tuple[str, ...] = (
    *(f"seat-{n}" for n in range(1, 17)),
    *(f"time-{n}" for n in range(1, 6)),
    "sun",
    "moon",
    *(f"fire-{n}" for n in range(1, 6)),
    *(f"ritual-{n}" for n in range(1, 6)),
    *(f"fugitive-{n}" for n in range(1, 4)),
)
SHIFT_REGISTERS = 5

# SPI0's pins are fixed by the Pi. It claims its second chip select although nothing is wired to it.
SPI = {"reader CS": 8, "reader MISO": 9, "reader MOSI": 10, "reader SCK": 11, "SPI0 CE1": 7}

# BCM number: its place on the 40-pin header.
HEADER = {
    2: 3, 3: 5, 4: 7, 5: 29, 6: 31, 7: 26, 8: 24, 9: 21, 10: 19, 11: 23, 12: 32, 13: 33, 14: 8,
    15: 10, 16: 36, 17: 11, 18: 12, 19: 35, 20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22, 26: 37, 27: 13,
}  # fmt: skip

# The 74HC595's legs, from 1.
_LEGS = "QB QC QD QE QF QG QH GND QH' /SRCLR SRCLK RCLK /OE SER QA VCC"
LEG = {name: leg for leg, name in enumerate(_LEGS.split(), 1)}

# The Pico's pin for each of GP0 to GP22. Every fifth pin is ground.
PICO_PINS = [pin for pin in range(1, 30) if pin % 5 != 3]


class Pins(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The BCM numbers that a builder may move, under `[pins]` in the settings."""

    reader_reset: int = 25
    lamp_data: int = 17
    lamp_clock: int = 27
    lamp_latch: int = 22
    lamp_enable: int = 12
    rows: tuple[int, int, int, int] = (4, 5, 6, 13)
    columns: tuple[int, int, int, int, int, int, int, int] = (16, 18, 19, 20, 21, 23, 24, 26)
    next: int = 2
    pause: int = 3

    def uses(self) -> list[tuple[str, int]]:
        """Every pin in use, with the name of its signal."""
        return [
            *SPI.items(),
            ("reader RST", self.reader_reset),
            ("lamp data", self.lamp_data),
            ("lamp clock", self.lamp_clock),
            ("lamp latch", self.lamp_latch),
            ("lamp /OE", self.lamp_enable),
            *((f"row {n}", pin) for n, pin in enumerate(self.rows, 1)),
            *((f"column {n}", pin) for n, pin in enumerate(self.columns, 1)),
            ("Next key", self.next),
            ("Pause key", self.pause),
        ]


def crossing(box: int, key: Key) -> tuple[int, int]:
    """The row and the column, counted from 0, that a seat box's key joins. Four boxes share a row."""
    row, place = divmod(box - 1, 4)
    return row, 2 * place + (key is Key.NO)


def output_of(lamp: str) -> tuple[int, str]:
    """The shift register (1 is nearest the Pi) and the output that drive a lamp."""
    chip, bit = divmod(LAMPS.index(lamp), 8)
    return chip + 1, "Q" + "ABCDEFGH"[bit]
