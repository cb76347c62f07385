"""The steps that the two tables share."""

import asyncio
import json
import os
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path

from tools.system_runs import Failed
from tools.vm_test.guest.room import Room, check, shell, tell

DATA = Path("/home/pi/.local/share/wolfmoot")
NEXT_BOOT = Path("/var/lib/vm-test")
ORDERS = json.loads(Path("/mnt/orders.json").read_bytes())
DROP_IN = Path("/run/systemd/system/wolfmoot.service.d/players.conf")
UDEV_RULES = Path("/etc/udev/rules.d/70-wolfmoot.rules")
PACE = "[pace]\nwolves = 12\nseer = 8\ndefence = 5\n"
GAME_SECONDS = 900
# The guest's clock runs on while it waits for the disk, so a start on a busy computer seems very long to it.
START_SECONDS = 600


async def prepare() -> None:
    if ORDERS["reuse"]:
        await shell(
            "cd /mnt/wolfmoot && cp -r engine hardware firmware controller sim wolfmoot"
            " /opt/wolfmoot/lib/python3*/site-packages/"
        )
    add_settings(PACE + ("[pins]\nlamp_clock = 14\n" if ORDERS["plant"] == "wrong-pin" else ""))
    if ORDERS["plant"] == "no-gpiod":
        await shell("rm -r /opt/wolfmoot/lib/python3*/site-packages/gpiod")
    if ORDERS["plant"] == "no-udev-rule" and UDEV_RULES.exists():
        UDEV_RULES.unlink()
        await shell("systemctl reboot")
        await asyncio.Event().wait()


def add_settings(text: str, first: bool = False) -> None:
    file = DATA / "settings.toml"
    before = file.read_text()
    if text not in before:
        file.write_text(text + before if first else f"{before}\n{text}")


async def service_starts(room: Room) -> None:
    """systemd holds the service back until the room is ready, and then starts it by itself."""
    DROP_IN.parent.mkdir(parents=True)
    DROP_IN.write_text(f"[Service]\nEnvironment=PYTHONPATH={Path(__file__).parent / 'site'}\n")
    await shell("systemctl daemon-reload && systemd-notify --ready")
    await room.until("the service to ask something", lambda: room.asking, START_SECONDS)
    owner = Path(f"/proc/{await service('MainPID')}").owner()
    check(owner == "pi" and await service("NRestarts") == "0", "the service comes up at boot, as the user pi")


async def service(fact: str, unit: str = "wolfmoot") -> str:
    return await shell(f"systemctl show --value -p {fact} {unit}")


async def go_to_the_games(room: Room, seconds: float = 120) -> None:
    """The host stops at the menu of games."""
    await room.until("the service to ask something", lambda: room.asking, START_SECONDS)
    room.wish({"game": ""})
    await room.until_asked("game", seconds)


async def speaks() -> None:
    await asyncio.sleep(4)
    tell("do", "listen")


async def idles(room: Room, table: str) -> None:
    # The table at rest wakes about 90 times a second. A thread that polls adds the 250 of the guest's timer.
    check(await idle_wakes(room, table) < 200, "no thread of the idle table polls its parts")


async def idle_wakes(room: Room, table: str, seconds: int = 10) -> float:
    threads = Path(f"/proc/{await service('MainPID')}/task")

    def used() -> dict[str, list[int]]:
        return {
            f"{(each / 'comm').read_text().strip()} {each.name}": [
                int(figure) for figure in (each / "schedstat").read_text().split()
            ]
            for each in threads.iterdir()
        }

    began = 0.0
    while began <= room.quiet_at:  # A reminder may be spoken meanwhile.
        await room.until("silence", lambda: time.monotonic() > room.quiet_at + 1)
        began, before = time.monotonic(), used()
        await asyncio.sleep(seconds)
    shares = {
        name: ((ns - before[name][0]) / seconds / 1e7, (wakes - before[name][2]) / seconds)
        for name, (ns, _, wakes) in used().items()
        if name in before
    }
    for name, (share, wakes) in shares.items():
        tell("log", f"{name}: {share:.2f}%, {wakes:.0f} wakes a second")
    share, wakes = map(sum, zip(*shares.values(), strict=True))
    tell("figure", f"idle with {table}: {share:.2f}% of the guest's core, {wakes:.0f} wakes a second")
    return float(wakes)


async def enrols(room: Room, through: str) -> None:
    room.wish({"game": "enrol", "enrol": "werewolf", "enrol-deck": "all"})
    await room.until("enrolment", lambda: room.stage == "enrolling")
    await go_to_the_games(room, 400)
    tags = count("tags")
    check(
        tags >= 5 and tags == room.taps,
        f"{tags} tags are enrolled through {through}, one tap each",
        room.taps,
    )


async def doctor_agrees(steps: str) -> None:
    """It leaves the service stopped."""
    await shell("systemctl stop wolfmoot")
    said = await shell(f"cd / && runuser -u pi -- /usr/local/bin/wolfmoot doctor --only {steps}")
    tell("log", said)
    check("FAULT" not in said, f"the doctor, with nobody to answer it, finds no fault in: {steps}")


def count(table: str) -> int:
    with closing(sqlite3.connect(f"file:{DATA}/wolfmoot.db?mode=ro", uri=True)) as database:
        return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


async def next_boot(part: Callable[[Room], Awaitable[None]]) -> None:
    """Only this file is flushed: whatever the table has not flushed itself is lost with the power."""
    with NEXT_BOOT.open("w") as file:
        file.write(part.__name__)
        file.flush()
        os.fsync(file)


async def powers_off(room: Room) -> None:
    tell("do", "expect-power-off")
    room.wish({"rematch": "power-off"})
    await asyncio.sleep(120)
    raise Failed("the guest was not powered off")
