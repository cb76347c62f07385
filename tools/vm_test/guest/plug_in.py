"""The table with nothing soldered: buzzers, a gamepad, a PN532, a pixel string and a screen."""

import asyncio
import os
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tools.system_runs import Failed
from tools.vm_test.guest import screen
from tools.vm_test.guest.bought_parts import BoughtParts
from tools.vm_test.guest.room import Room, check, shell, tell
from tools.vm_test.guest.service import (
    GAME_SECONDS,
    count,
    doctor_agrees,
    enrols,
    go_to_the_games,
    idle_wakes,
    idles,
    powers_off,
    prepare,
    service,
    service_starts,
    speaks,
)

BUZZERS, GAMEPAD, PLAYERS = [1, 2, 3, 4, 6], 5, 6
# The string may skip a pattern that is replaced while the one before is still on the wire.
SURE_TO_SHOW_SECONDS = 0.1


async def evening(room: Room) -> None:
    await prepare()
    parts = BoughtParts(BUZZERS, GAMEPAD, room.centre.usb)
    room.handsets.append(parts.push)
    room.plan(table="buzzers," * (GAMEPAD - 1) + "gamepads", seats=PLAYERS, seed=1)
    parts.plug_all()
    await service_starts(room)
    await go_to_the_games(room)
    await opens_its_parts(room)
    await speaks()
    await screen.comes_up(room)
    await doctor_agrees("system,reader,strip,handsets")
    await screen.outlasts_the_table(room)
    await screen.outlasts_a_crash(room)
    await screen.keeps_the_token()
    await rests(room, parts)
    await outlasts_swapped_leads(room, parts)
    await enrols(room, "the PN532")
    await plays(room, parts)
    await powers_off(room)


async def opens_its_parts(room: Room) -> None:
    files = Path(f"/proc/{await service('MainPID')}/fd")
    wanted = {"hidraw": 3, "event": 1, "ttyACM": 2}

    def held() -> Counter[str]:
        names = []
        for file in files.iterdir():
            with suppress(FileNotFoundError):
                names += re.findall(r"/dev/.*(hidraw|event|ttyACM|gpiochip|spidev)", os.readlink(file))
        return Counter(names)

    with suppress(Failed):
        await room.until("the parts", lambda: held() == wanted, 15, every=1)
    drivers = sorted(each.resolve().name for each in Path("/sys/bus/hid/devices").glob("*/driver"))
    check(
        held() == wanted and drivers == ["dragonrise", "sony", "sony", "sony"],
        "it opens three sets through hid-sony, a pad through hid-dr, two serial ports, and no pin",
        (held(), drivers),
    )
    ports = await shell("udevadm info /dev/ttyACM*")
    check(ports.count("ID_MM_DEVICE_IGNORE=1") == 2, "the udev rules keep ModemManager off both ports", ports)
    keyboard = await shell("runuser -u pi -- head -c0 /dev/input/by-path/*-event-kbd", may_fail=True)
    check("denied" in keyboard, "the udev rules do not let it read a keyboard", keyboard)


async def rests(room: Room, parts: BoughtParts) -> None:
    await idles(room, "all the bought parts")
    await screen.idles()
    chatter = asyncio.create_task(parts.chatter())
    await idle_wakes(room, "handsets that never stop reporting")
    chatter.cancel()


async def outlasts_swapped_leads(room: Room, parts: BoughtParts) -> None:
    reader_port, strip_port = parts.reader.gadget.port, parts.strip.gadget.port
    assert reader_port is not None and strip_port is not None
    parts.reader.unplug()
    parts.strip.unplug()
    await asyncio.sleep(3)
    parts.strip.plug(reader_port)
    await asyncio.sleep(0.5)
    parts.reader.plug(strip_port)
    await room.until("the string to show the lamps", lambda: room.centre.lit == room.meant[-1], 30)
    tell("ok", "the string and the reader swap ports, and the string shows the lamps again")


async def plays(room: Room, parts: BoughtParts) -> None:
    taps, first_meant, first_shown = room.taps, len(room.meant), len(room.shown)
    room.wish({})
    await room.until("a pick at night", lambda: is_picking(room), GAME_SECONDS)
    await look_at("night", 1)
    scanned = any(kind.startswith("scan-") for kind in room.asked)
    check(room.taps - taps >= PLAYERS and scanned, "the deal is scanned on the PN532")
    await room.until("a day", lambda: room.phase.startswith("day"), GAME_SECONDS)
    await look_at("day", 15)
    await screen.stops()
    await outlasts_a_moved_set(room, parts)
    await room.until_asked("rematch", GAME_SECONDS)
    check(count("games") == 1, f"a whole game is played on buzzers and a gamepad, in {room.presses} presses")
    lit = sorted(holder for each in parts.sets for holder in each.lit)
    check(lit == BUZZERS, "each player's buzzer has been lit by a SET_REPORT", lit)
    await string_agrees(room, first_meant, first_shown)


def is_picking(room: Room) -> bool:
    return room.phase.startswith("night") and any(lamp.startswith("seat-") for lamp in room.centre.lit)


async def look_at(phase: str, after_seconds: float) -> None:
    await asyncio.sleep(after_seconds)
    tell("do", f"look {phase} {PLAYERS}")


async def outlasts_a_moved_set(room: Room, parts: BoughtParts) -> None:
    """The first set has four seats and the host's keys."""
    seats, moved = room.seated, parts.sets[0]
    moved.unplug()
    await room.until("play to stop for the set", lambda: room.stage == "paused" and room.asking)
    await asyncio.sleep(5)
    parts.plug(moved, parts.SPARE_PORT)
    await room.until("play to go on", lambda: room.stage == "playing", 180)
    check(
        len(seats) == PLAYERS and room.seated == seats,
        "a set is unplugged and comes back on another port, and nobody loses a seat",
        room.seated,
    )


async def string_agrees(room: Room, first_meant: int, first_shown: int) -> None:
    await asyncio.sleep(0.5)
    spans = zip(room.meant, room.meant_at, room.meant_at[1:], strict=False)
    meant = [lit for lit, start, end in list(spans)[first_meant:] if end - start > SURE_TO_SHOW_SECONDS]
    await asyncio.sleep(0.5)
    shown = room.shown[first_shown:]
    in_turn = iter(shown)
    check(
        meant and all(lit in in_turn for lit in meant),
        f"the string showed the table's {len(meant)} lasting patterns of lamps, in order",
        f"It showed {len(shown)}.",
    )
    strays = set(shown) - set(room.meant)
    check(not strays, "it showed nothing else, such as the controller's own effect", strays)
