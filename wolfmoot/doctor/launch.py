"""Running the doctor on a real or a simulated table. Both functions return the command's exit code."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from controller.config.settings import Settings
from engine.errors import BadInput
from hardware import pi
from hardware.errors import HardwareError
from hardware.pins import Pins
from hardware.service import STOP_SERVICE
from sim import clock as virtual
from sim.faults import Faults
from wolfmoot.console import cancelled_on_stop
from wolfmoot.doctor.checkup import Checklist, Checkup
from wolfmoot.doctor.dialog import Dialog
from wolfmoot.doctor.keyboard import Keyboard
from wolfmoot.doctor.simulated import MiswiredTable, SimBuilder
from wolfmoot.doctor.tables import RealTable, service_is_running

SIMULATED_PODS = 2
_INTERRUPTED = 130
_ON_ANY_COMPUTER = {"speaker", "pods", "phones", "handsets", "reader", "strip"}


def check_real(settings: Settings, folder: Path, plan: Checklist) -> int:
    if pi.model() is None and not set(plan.steps) <= _ON_ANY_COMPUTER:
        raise HardwareError(
            "this computer is not a Raspberry Pi, so only "
            "`--only reader,speaker,phones,pods,handsets,strip` works here. "
            "To watch the doctor check the simulated table, run: wolfmoot doctor --sim"
        )
    if plan.steps != ("system",) and service_is_running():
        raise HardwareError(
            "the table is running, and holds the pins, the speaker, the pods and the port.\n"
            f"Stop it first: {STOP_SERVICE}\n"
            "A game in progress is kept. Afterwards: sudo systemctl start wolfmoot"
        )
    dialog = Dialog(Keyboard(), settings.pins, Console(highlight=False))
    return _check(dialog, RealTable(settings, folder, boxes=plan.boxes > 0), plan)


def check_simulated(pins: Pins, plan: Checklist, planted: Sequence[str]) -> int:
    count = plan.pods or SIMULATED_PODS
    faults = Faults(planted)
    if (last := faults.last_pod()) > count:
        raise BadInput(f"there is no pod {last} to plant a fault in. Add: --pods {last}")
    table = MiswiredTable(pins, faults, count, plan.plugged_in)
    dialog: Dialog = Dialog(
        SimBuilder(table, lambda line: dialog.note(line, ">")), pins, Console(highlight=False)
    )
    return _check(dialog, table, replace(plan, pods=count))


def _check(dialog: Dialog, table: RealTable | MiswiredTable, plan: Checklist) -> int:
    run = virtual.run if isinstance(table, MiswiredTable) else asyncio.run
    checkup = Checkup(dialog, table, plan)
    # These drivers log their problems, which the doctor tells in its own way.
    logs = [logging.getLogger(name) for name in ("hardware.pods", "hardware.parts")]
    for log in logs:
        log.disabled = True
    try:
        run(cancelled_on_stop(checkup.run()))
    except (KeyboardInterrupt, asyncio.CancelledError):
        return _INTERRUPTED
    finally:
        for log in logs:
            log.disabled = False
        checkup.summarise()
    return 1 if dialog.faults else 0
