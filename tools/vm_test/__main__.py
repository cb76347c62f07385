"""`python -m tools.vm_test`. Exits 0 if every check passes, and 1 at the first that fails."""

import argparse
import compileall
import json
import os
import py_compile
import shutil
import signal
import sys
import time
from pathlib import Path
from typing import TextIO

from tools.system_runs import Failed, copy_checkout, only_run_in, show
from tools.vm_test import image, picture
from tools.vm_test.image import CACHE
from tools.vm_test.machine import Machine

DISK = CACHE / "guest.qcow2"
TABLES = ("soldered", "plug-in")
PLANTS = ("wrong-pin", "no-udev-rule", "no-gpiod")
MOST_BOOTS = 3


def project_disk(orders: dict[str, object]) -> Path:
    """The working tree as it stands, with the wheels and the kernel's module. The guest has it at /mnt."""
    folder, disk = CACHE / "project", CACHE / "project.img"
    shutil.rmtree(folder, ignore_errors=True)
    copy_checkout(folder / "wolfmoot", leaving_out=("tests/", "docs/"))
    compileall.compile_dir(folder, quiet=1, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)
    shutil.copytree(image.WHEELS, folder / "wheels")
    shutil.copy(image.kernel_module(), folder)
    (folder / "orders.json").write_text(json.dumps(orders), encoding="utf-8")
    disk.unlink(missing_ok=True)
    image.run("mke2fs", "-q", "-t", "ext4", "-d", folder, disk, "400M")
    return disk


def overlay(disk: Path, over: Path) -> Path:
    kind = "qcow2" if over.suffix == ".qcow2" else "raw"
    image.run("qemu-img", "create", "-f", "qcow2", "-F", kind, "-b", over, disk)
    return disk


def boot(disk: Path, project: Path, log: TextIO, screen: bool = False) -> bool:
    """Run the guest until it is off. Return whether the table's own menu turned it off."""
    machine, expected = Machine(disk, project, screen), False
    try:
        for line in machine.lines():
            print(time.strftime("%H:%M:%S"), line, file=log, flush=True)
            match line.split(" ", 1):
                case ["FAIL", why]:
                    raise Failed(why)
                case ["ok" | "figure" as kind, claim]:
                    show(kind, claim)
                case ["do", "listen"]:
                    if (seconds := machine.loud_seconds()) < 0.5:
                        raise Failed("no speech came out of the USB speaker")
                    show("ok", f"{seconds} s of sound came out of the USB speaker")
                case ["do", order] if order.startswith("look "):
                    _, phase, seats = order.split()
                    machine.dump_screen(dump := CACHE / f"screen-{phase}.ppm")
                    show("ok", picture.judge(dump, phase, int(seats)))
                case ["do", "unplug-speaker"]:
                    machine.unplug_speaker()
                case ["do", "plug-speaker"]:
                    machine.plug_speaker()
                case ["do", "cut-power"]:
                    return False
                case ["do", "expect-power-off"]:
                    expected = True
        if expected and not machine.powered_off():
            raise Failed("the guest stopped, but did not power off")
        return expected
    finally:
        machine.cut_power()


def test(table: str, plant: str | None, reuse: bool, boxes: bool, log: TextIO) -> None:
    """Each table is installed on a fresh disk."""
    print(f"The {table} table", flush=True)
    installed = CACHE / f"{table}.qcow2"
    reuse = reuse and installed.exists() and installed.stat().st_mtime > image.DISK.stat().st_mtime
    project = project_disk({"table": table, "plant": plant, "reuse": reuse, "boxes": boxes})
    if not reuse:
        boot(overlay(DISK, image.DISK), project, log)
        DISK.replace(installed)
    overlay(DISK, installed)
    if not any(boot(DISK, project, log, screen=table == "plug-in") for _ in range(MOST_BOOTS)):
        raise Failed("the guest keeps restarting")
    show("ok", "the table's menu powers the guest off")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.vm_test", description=sys.modules[__package__].__doc__
    )
    parser.add_argument("--only", choices=TABLES, help="one of the two tables")
    parser.add_argument("--plant", choices=PLANTS, help="a mistake that must make the run fail")
    parser.add_argument(
        "--reuse", action="store_true", help="skip the installer: copy the code over the last installation"
    )
    parser.add_argument(
        "--pods-only", action="store_true", help="skip the tags, the seat boxes and the plug-in table"
    )
    flags = parser.parse_args()
    if flags.only == "plug-in" and (flags.pods_only or flags.plant in ("wrong-pin", "no-gpiod")):
        parser.error("the plug-in table has no pods and no pins")
    only = "soldered" if flags.pods_only else flags.only
    if sys.platform != "linux" or os.geteuid() != 0:
        parser.error("it builds a Debian system in a chroot, so it needs Debian on a PC, and root")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with only_run_in(CACHE, parser), (CACHE / "guest.log").open("w", encoding="utf-8") as log:
        try:
            image.build()
            for table in [only] if only else TABLES:
                test(table, flags.plant, flags.reuse, not flags.pods_only, log)
        except Failed as failure:
            show("FAIL", f"{failure}\nThe table's captions and journal are in {log.name}")
            return 1
    print("Passed. This was a PC's kernel with models of the parts, and no Raspberry Pi.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
