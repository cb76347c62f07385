"""`python -m tools.arm_test`. Exits 0 if every check passes, and 1 at the first that fails."""

import argparse
import json
import os
import shutil
import signal
import sys
import time
from itertools import zip_longest
from pathlib import Path

from tools.arm_test.system import CACHE, HOST_TOOLS, STEPS, ArmSystem
from tools.debian_root import BARE_WHEELS, EXTRAS, GPIOD, PIP
from tools.system_runs import PROJECT, Failed, copy_checkout, only_run_in, show

SYSTEMS = {each.suite: each for each in (ArmSystem("bookworm", "3.11", 36), ArmSystem("trixie", "3.13", 41))}
GAMES = (
    "--game werewolf --seats 9 --table buzzers,buzzers,gamepads --reader pn532 --lamps strip",
    "--game mercia-box --seats 7 --table buzzers --reader pn532 --lamps screen",
    "--game mercia --seats 7 --table pods,phones --reader rc522 --lamps wired",
)
PYTHON, WOLFMOOT = "/try/venv/bin/python", "/try/venv/bin/wolfmoot"


def build_wheel() -> Path:
    source, built = CACHE / "source", CACHE / "wheel"
    for folder in (source, built):
        shutil.rmtree(folder, ignore_errors=True)
    copy_checkout(source)
    STEPS.run(*PIP, "wheel", "--no-deps", "--wheel-dir", built, source)
    return next(built.glob("*.whl"))


def install(system: ArmSystem, wheel: Path) -> None:
    """With ARM's own pip, into a new venv."""
    folder = system.root / "try"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in (wheel, Path(__file__).with_name("libraries.py")):
        shutil.copy(file, folder)
    system.run("/usr/bin/python3", "-m", "venv", "--without-pip", "/try/venv")
    pip = f"/{next(system.root.glob('usr/share/python-wheels/pip-*.whl')).relative_to(system.root)}/pip"
    command = (PYTHON, pip, "install", "--no-index", "--find-links=/wheels", "--no-compile")
    system.run(*command, f"/try/{wheel.name}[{','.join(EXTRAS)}]", GPIOD)
    system.run(*command, "--no-deps", *BARE_WHEELS)
    machine, python = system.run(PYTHON, "/try/libraries.py").split()
    if machine != "aarch64":
        raise Failed(f"Python ran on {machine}")
    show("ok", f"the wheel installs on {machine} with Python {python}, and its compiled libraries work")


def sim(game: str, folder: Path) -> list[str]:
    files = ("--data", str(folder / "data"), "--trace", str(folder / "trace"))
    return ["sim", "--headless", "--seed", "1", *game.split(), *files]


def play_here(game: str, folder: Path) -> list[str]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    STEPS.run("env", "-C", PROJECT, sys.executable, "-m", "wolfmoot", *sim(game, folder))
    return (folder / "trace").read_text(encoding="utf-8").splitlines()


def play_on_arm(system: ArmSystem, game: str, name: str) -> list[str]:
    (system.root / "try" / name).mkdir()
    system.run(PYTHON, WOLFMOOT, *sim(game, Path("/try", name)))
    return (system.root / "try" / name / "trace").read_text(encoding="utf-8").splitlines()


def compare(on_arm: list[str], here: list[str]) -> None:
    if not any(json.loads(line)["kind"] == "end" for line in on_arm):
        raise Failed("the game did not reach its end")
    for number, (theirs, ours) in enumerate(zip_longest(on_arm, here), 1):
        if theirs != ours:
            raise Failed(f"the traces differ at line {number}.\nARM: {theirs}\nPC:  {ours}")


def test(systems: list[ArmSystem]) -> None:
    STEPS.install_tools(HOST_TOOLS)
    wheel = build_wheel()
    traces = {game: play_here(game, CACHE / "pc") for game in GAMES}
    for system in systems:
        print(system.suite, flush=True)
        system.build()
        install(system, wheel)
        for number, game in enumerate(GAMES, 1):
            began = time.monotonic()
            compare(play_on_arm(system, game, f"game{number}"), traces[game])
            took = time.monotonic() - began
            show(
                "ok",
                f"sim {game}: all {len(traces[game])} lines of its trace are as on this PC ({took:.0f} s)",
            )


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.arm_test", description=sys.modules["tools.arm_test"].__doc__
    )
    parser.add_argument("--only", choices=SYSTEMS, help="one release of Debian, in place of both")
    flags = parser.parse_args()
    if sys.platform != "linux" or os.geteuid() != 0:
        parser.error("it builds a Debian system in a chroot, so it needs Debian on a PC, and root")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with only_run_in(CACHE, parser):
        try:
            test([SYSTEMS[flags.only]] if flags.only else list(SYSTEMS.values()))
        except Failed as failure:
            show("FAIL", str(failure))
            return 1
    print("Passed. This was ARM code emulated on a PC, with models of the parts, and no Raspberry Pi.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
