"""The steps in order, and the summary."""

from contextlib import closing
from dataclasses import dataclass

from engine.messages import listed
from wolfmoot.console import counted
from wolfmoot.doctor.dialog import Dialog, Skipped, Stopped
from wolfmoot.doctor.handsets import check_handsets
from wolfmoot.doctor.keys import check_keys
from wolfmoot.doctor.lamps import check_lamps
from wolfmoot.doctor.phones import check_phones
from wolfmoot.doctor.pods import check_pods
from wolfmoot.doctor.reader import check_reader
from wolfmoot.doctor.serial_ports import NotPluggedIn
from wolfmoot.doctor.simulated import MiswiredTable
from wolfmoot.doctor.speaker import check_speaker
from wolfmoot.doctor.strip import check_strip
from wolfmoot.doctor.tables import RealTable, Unreachable


@dataclass(frozen=True)
class Checklist:
    """What is built so far. `pods` is how many should answer, if the builder has said."""

    steps: tuple[str, ...]
    boxes: int
    chips: int
    pods: int | None
    # Whether nothing is soldered.
    plugged_in: bool = False
    # The steps whose part the builder may not have bought.
    optional: tuple[str, ...] = ()


class Checkup:
    def __init__(self, dialog: Dialog, table: RealTable | MiswiredTable, plan: Checklist) -> None:
        self._dialog, self._table, self._plan = dialog, table, plan
        self._finished: list[str] = []

    async def run(self) -> None:
        self._dialog.heading(f"Checking {self._table.describe()}.")
        self._dialog.note("At any question, type s to skip the rest of that step, or q to stop.")
        with closing(self._table):
            for step in self._plan.steps:
                self._dialog.heading(step.title())
                try:
                    await self._check(step)
                    self._finished.append(step)
                except Unreachable as blocked:
                    self._dialog.fault(*blocked.args)
                    self._dialog.note("This cannot be checked until the faults above are mended.")
                except NotPluggedIn as absent:
                    if step in self._plan.optional:
                        self._dialog.note(f"The table can do without this. {absent}")
                    else:
                        self._dialog.fault(str(absent))
                except Skipped:
                    self._dialog.note("Skipped.")
                except Stopped:
                    return

    async def _check(self, step: str) -> None:
        dialog, table, plan = self._dialog, self._table, self._plan
        match step:
            case "system":
                if problems := table.problems():
                    dialog.fault(*problems)
                else:
                    dialog.ok("libraries and permissions")
            case "reader":
                await check_reader(dialog, table.usb_parts(), table.radio if table.may_have_rc522 else None)
            case "strip":
                await check_strip(dialog, table.usb_parts(), table.keep_layout)
            case "speaker":
                await check_speaker(dialog, table.speaker())
            case "pods":
                await check_pods(dialog, table.pods(), plan.pods)
            case "handsets":
                await check_handsets(dialog, table.handsets())
            case "phones":
                await check_phones(dialog, table.phones())
            case "lamps":
                await check_lamps(dialog, table.factory(), plan.chips)
            case "keys":
                await check_keys(dialog, table.factory(), plan.boxes)

    def summarise(self) -> None:
        dialog, count = self._dialog, len(self._dialog.faults)
        unfinished = [step for step in self._plan.steps if step not in self._finished]
        if count:
            dialog.heading(f"{counted(count, 'fault')} to mend:")
        elif unfinished:
            dialog.heading("No fault found so far.")
        else:
            dialog.heading(f"All is well: {listed(self._finished)}.")
        for number, fault in enumerate(dialog.faults, 1):
            dialog.note(fault, f"{number:4}.")
        if unfinished:
            dialog.heading(f"Not fully checked: {listed(unfinished)}.")
