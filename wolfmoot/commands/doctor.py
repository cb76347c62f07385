"""`wolfmoot doctor`."""

from enum import StrEnum
from typing import Annotated

import typer
from msgspec.structs import replace

from controller.config.settings import data_folder, load_settings
from engine.errors import BadInput
from hardware.strip import layout
from wolfmoot.flags import Data, named

STEPS = ("system", "reader", "speaker", "phones", "pods", "handsets", "lamps", "strip", "keys")
_Steps = list[str] | None


class TableKind(StrEnum):
    BUTTONS = "buttons"
    PODS = "pods"
    PHONES = "phones"
    MIXED = "mixed"
    BUZZERS = "buzzers"
    GAMEPADS = "gamepads"


def command(
    only: Annotated[
        _Steps,
        typer.Option(metavar="STEPS", help=f"Check only these, with commas between: {', '.join(STEPS)}."),
    ] = None,
    skip: Annotated[_Steps, typer.Option(metavar="STEPS", help="Check all but these.")] = None,
    table: Annotated[
        TableKind | None,
        typer.Option(case_sensitive=False, help="The kind of table, if not as in the settings."),
    ] = None,
    boxes: Annotated[
        int | None, typer.Option(min=0, max=16, help="How many seat boxes are built, counting from box 1.")
    ] = None,
    chips: Annotated[int, typer.Option(min=1, max=5, help="How many of the lamps' 74HC595 are built.")] = 5,
    pods: Annotated[int | None, typer.Option(min=1, max=32, help="How many pods should answer.")] = None,
    sim: Annotated[
        bool, typer.Option("--sim", help="Watch a simulated builder check the simulated table.")
    ] = False,
    plant: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FAULT", help="With --sim, a fault to find, such as cut:row-2. May be repeated."
        ),
    ] = None,
    data: Data = None,
) -> None:
    """Check the build, and say how to fix each fault.

    Exits 0 if it finds no fault, and 1 if it finds any.
    """

    from wolfmoot.doctor.checkup import Checklist
    from wolfmoot.doctor.launch import check_real, check_simulated

    if plant and not sim:
        raise BadInput("--plant needs --sim: faults can be planted only in the simulated table.")
    folder = data_folder(data, sim=sim)
    settings = load_settings(folder)
    kind = table.value if table else settings.table
    plugs_in = replace(settings, table=kind).only_plugs_in
    soldered = kind != "phones" and not plugs_in
    has_strip = bool(settings.strip.address) or (folder / layout.FILE).exists()
    built = {
        "reader": kind != "phones",
        "lamps": soldered,
        "strip": plugs_in or has_strip,
        "handsets": plugs_in,
        "phones": kind == "phones" or settings.phones.on,
        "pods": kind in ("pods", "mixed") or bool(pods),
        "keys": soldered or bool(boxes),
    }
    usual = [step for step in STEPS if built.get(step, True)]
    wanted, skipped = named(only, STEPS, "step") or usual, named(skip, STEPS, "step")
    steps = tuple(step for step in wanted if step not in skipped)
    if not steps:
        raise BadInput("--only and --skip leave nothing to check.")
    boxes = (16 if kind in ("buttons", "mixed") else 0) if boxes is None else boxes
    optional = () if only or not plugs_in else ("reader",) if has_strip else ("reader", "strip")
    plan = Checklist(steps, boxes, chips, pods, plugs_in, optional)
    if sim:
        raise typer.Exit(check_simulated(settings.pins, plan, plant or []))
    raise typer.Exit(check_real(replace(settings, table=kind), folder, plan))
