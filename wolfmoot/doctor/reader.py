"""The reader: does the chip answer, and does it read a card?"""

import asyncio
from contextlib import closing

from engine.messages import listed
from hardware.reader import Reader, Transceiver
from hardware.reader.rc522 import Rc522
from hardware.signals import Health, Signal, TagArrived, TagLeft, TagsStacked
from wolfmoot.doctor.dialog import Dialog

_POWER = "3.3 V (header pin 17; never 5 V) and ground (header pin 20)"


async def check_reader(dialog: Dialog, radio: Transceiver) -> None:
    with closing(Reader(radio)) as reader:
        # Restarts go by command and by the reset wire in turn, and either may be the one that it needs.
        if not any(reader.working() for _ in range(3)):
            dialog.fault(_no_answer(dialog, radio))
            return
        dialog.ok("the RC522 answers")
        signals: asyncio.Queue[Signal] = asyncio.Queue()
        reader.start(signals.put_nowait)
        reader.want(True)
        await _scan_a_card(dialog, signals)


def _no_answer(dialog: Dialog, radio: Transceiver) -> str:
    if isinstance(radio, Rc522) and radio.failure is not None:
        return (
            f"The reader cannot be opened ({radio.failure}). Check that nothing else uses "
            f"{dialog.wire('reader RST')}, then run: sudo hardware/setup/install.sh"
        )
    wires = [dialog.wire(signal) for signal, _ in dialog.pins.uses() if signal.startswith("reader")]
    return f"The reader does not answer. Check its {_POWER}, then {listed(wires)}. It calls CS 'SDA'."


async def _scan_a_card(dialog: Dialog, signals: asyncio.Queue[Signal]) -> None:
    async def move_card(text: str, onto_reader: bool) -> Signal | None:
        return await dialog.until(text, lambda sim: sim.move_card(onto_reader), signals.get())

    signal = await move_card("Lay one tagged card on the reader. If nothing happens, type n.", True)
    while isinstance(signal, TagsStacked):
        signal = await move_card("More than one tag answers. Leave just one on the reader.", True)
    if isinstance(signal, TagArrived):
        dialog.ok(f"read the tag {signal.uid}")
        signal = await move_card("Take the card off.", False)
    if isinstance(signal, TagLeft):
        dialog.ok("the card has gone")
    elif isinstance(signal, Health):
        dialog.fault(f"The reader stopped answering. Look for a loose wire, first of all its {_POWER}.")
    else:
        dialog.fault(
            "The reader answers, but does not see a card come and go. Use a 13.56 MHz tag (NTAG or MIFARE), "
            f"keep metal and other tags 5 cm from the antenna, and check its {_POWER}."
        )
