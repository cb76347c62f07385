"""The reader, be it an RC522 or a PN532: does the chip answer, and does it read a card?"""

import asyncio
from collections.abc import Callable
from contextlib import closing

from engine.messages import listed
from hardware.board import PortOutcome
from hardware.reader import Reader, Transceiver
from hardware.reader.rc522 import Rc522
from hardware.signals import Health, Part, Signal, TagArrived, TagLeft, TagsStacked
from wolfmoot.doctor.dialog import Dialog
from wolfmoot.doctor.serial_ports import found, why_not_found
from wolfmoot.doctor.tables import Unreachable
from wolfmoot.serial_parts import UsbParts

_POWER = "3.3 V (header pin 17; never 5 V) and ground (header pin 20)"
_CABLE = "USB cable"


async def check_reader(dialog: Dialog, parts: UsbParts, radio: Callable[[], Transceiver] | None) -> None:
    """`radio` opens the RC522, at a table that may have one. Either reader is enough."""
    has_pn532 = await _check_pn532(dialog, parts, is_only_reader=radio is None)
    if radio is None:
        return
    try:
        await _check_rc522(dialog, radio(), is_only_reader=not has_pn532)
    except Unreachable:
        if not has_pn532:
            raise


async def _check_pn532(dialog: Dialog, parts: UsbParts, is_only_reader: bool) -> bool:
    signals: asyncio.Queue[Signal] = asyncio.Queue()

    def hear(signal: Signal) -> None:
        if isinstance(signal, TagArrived | TagLeft | TagsStacked) or signal == Health(Part.READER, False):
            signals.put_nowait(signal)

    async with found(dialog, parts, parts.reader, hear, may_ask=is_only_reader):
        findings = parts.finder.findings() or []
        if parts.reader.is_attached():
            dialog.ok("the PN532 answers")
            parts.reader.want(True)
            await _scan_a_card(dialog, signals, _CABLE)
            return True
        if is_only_reader:
            dialog.fault(*why_not_found("PN532", findings))
        elif any(it.why or it.outcome is PortOutcome.SILENT for it in findings):
            dialog.note(f"If your reader is on USB: {' '.join(why_not_found('PN532', findings))}")
    return False


async def _check_rc522(dialog: Dialog, radio: Transceiver, is_only_reader: bool) -> None:
    with closing(Reader(radio)) as reader:
        # Restarts go by command and by the reset wire in turn, and either may be the one that it needs.
        if not any(reader.working() for _ in range(3)):
            if is_only_reader:
                dialog.fault(_no_answer(dialog, radio))
                dialog.note("No PN532 is found on USB either.")
            return
        dialog.ok("the RC522 answers")
        signals: asyncio.Queue[Signal] = asyncio.Queue()
        reader.start(signals.put_nowait)
        reader.want(True)
        await _scan_a_card(dialog, signals, _POWER)


def _no_answer(dialog: Dialog, radio: Transceiver) -> str:
    if isinstance(radio, Rc522) and radio.failure is not None:
        return (
            f"The reader cannot be opened ({radio.failure}). Check that nothing else uses "
            f"{dialog.wire('reader RST')}, then run: sudo hardware/setup/install.sh"
        )
    wires = [dialog.wire(signal) for signal, _ in dialog.pins.uses() if signal.startswith("reader")]
    return f"The reader does not answer. Check its {_POWER}, then {listed(wires)}. It calls CS 'SDA'."


async def _scan_a_card(dialog: Dialog, signals: asyncio.Queue[Signal], supply: str) -> None:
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
        dialog.fault(f"The reader stopped answering. Look for a loose wire, first of all its {supply}.")
    else:
        dialog.fault(
            "The reader answers, but does not see a card come and go. Use a 13.56 MHz tag (NTAG or MIFARE), "
            f"keep metal and other tags 5 cm from the antenna, and check its {supply}."
        )
