"""The test itself, boot by boot. It knows the table by its prompts and stages, never by its words."""

import asyncio
import json
import os
import sqlite3
import time
import traceback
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


async def install(room: Room) -> None:
    await shell("systemd-notify --ready")
    await shell("cp -r /mnt/wolfmoot /home/pi/wolfmoot && chown -R pi: /home/pi")
    said = await shell("cd /home/pi/wolfmoot && SUDO_USER=pi hardware/setup/install.sh --phones")
    tell("log", said)
    check("sudo reboot" in said, "the installer ran, and asked for a restart")
    await next_boot(first_evening)
    await shell("systemctl reboot")


async def first_evening(room: Room) -> None:
    await prepare()
    room.plan(table="buttons", seed=1)
    await service_starts(room)
    await speaks()
    await lamps_agree(room)
    await pages_are_served()
    if ORDERS["boxes"]:
        await go_to_the_games(room)
        await idles(room, "seat boxes")
        await enrols(room)
        await plays_on_boxes(room)
        await doctor_agrees()
    await outlasts_busy_pins(room)
    await starts_on_pods(room)
    await outlasts_unplugging(room)
    await room.until("a night", lambda: room.phase.startswith("night") and room.stage == "playing", 300)
    await asyncio.sleep(8)
    check(room.phase.startswith("night"), "the power is cut in a night")
    await next_boot(after_the_power_cut)
    tell("do", "cut-power")


async def after_the_power_cut(room: Room) -> None:
    room.plan(table="pods", seed=2, resume=True)
    for pod in reversed(room.pods.values()):
        pod.plug()
    await service_starts(room)
    await room.until_asked("resume")
    room.wish({})
    await room.until("the night to go on", lambda: room.phase.startswith("night"))
    check("join" not in room.asked, "the game resumes in its night, with the pods on other ports")
    await room.until_asked("rematch", GAME_SECONDS)
    check(count("games") == 1 + ORDERS["boxes"], "it is played to its end on pods, as the same game")
    await lamps_agree(room)
    tell("do", "expect-power-off")
    room.wish({"rematch": "power-off"})
    await asyncio.sleep(120)
    raise Failed("the guest was not powered off")


async def prepare() -> None:
    if ORDERS["reuse"]:
        await shell(
            "cd /mnt/wolfmoot && cp -r engine hardware firmware controller sim wolfmoot"
            " /opt/wolfmoot/lib/python3*/site-packages/"
        )
    await add_settings(PACE + ("[pins]\nlamp_clock = 14\n" if ORDERS["plant"] == "wrong-pin" else ""))
    if ORDERS["plant"] == "no-gpiod":
        await shell("rm -r /opt/wolfmoot/lib/python3*/site-packages/gpiod")
    if ORDERS["plant"] == "no-udev-rule" and UDEV_RULES.exists():
        UDEV_RULES.unlink()
        await shell("systemctl reboot")
        await asyncio.Event().wait()


async def add_settings(text: str, first: bool = False) -> None:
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


async def service(fact: str) -> str:
    return await shell(f"systemctl show --value -p {fact} wolfmoot")


async def go_to_the_games(room: Room, seconds: float = 120) -> None:
    """The host stops at the menu of games."""
    await room.until("the service to ask something", lambda: room.asking, START_SECONDS)
    room.wish({"game": ""})
    await room.until_asked("game", seconds)


async def speaks() -> None:
    await asyncio.sleep(4)
    tell("do", "listen")


async def lamps_agree(room: Room) -> None:
    await asyncio.sleep(0.5)
    meant = list(room.meant)
    await asyncio.sleep(0.5)
    shown = iter(room.shown)
    check(
        meant and all(lit in shown for lit in meant),
        f"the shift registers showed the table's {len(meant)} patterns of lamps, in order",
        f"They showed {len(room.shown)}.",
    )


async def pages_are_served() -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", 8080)
    writer.write(b"GET / HTTP/1.1\r\nHost: 127.0.0.1:8080\r\n\r\n")
    status = await reader.readline()
    writer.close()
    check(b" 200 " in status, "the phones' page is served, as the installer's --phones asked", status)


async def idles(room: Room, table: str, seconds: int = 10) -> None:
    await room.until("silence", lambda: time.monotonic() > room.quiet_at + 1)
    threads = Path(f"/proc/{await service('MainPID')}/task")

    def used() -> dict[str, list[int]]:
        return {
            f"{(each / 'comm').read_text().strip()} {each.name}": [
                int(figure) for figure in (each / "schedstat").read_text().split()
            ]
            for each in threads.iterdir()
        }

    before = used()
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
    # The table at rest wakes about 90 times a second. A thread that polls adds the 250 of the guest's timer.
    check(wakes < 200, "no thread of the idle table polls its pins")


async def enrols(room: Room) -> None:
    room.wish({"game": "enrol", "enrol": "werewolf", "enrol-deck": "all"})
    await room.until("enrolment", lambda: room.stage == "enrolling")
    await go_to_the_games(room, 400)
    tags = count("tags")
    check(
        tags >= 5 and tags == room.taps, f"{tags} tags are enrolled through spidev, one tap each", room.taps
    )


async def plays_on_boxes(room: Room) -> None:
    taps = room.taps
    room.wish({})
    await room.until_asked("rematch", GAME_SECONDS)
    check(
        room.taps - taps >= 5 and any(kind.startswith("scan-") for kind in room.asked), "the deal is scanned"
    )
    check(count("games") == 1, f"a whole game is played on seat boxes, in {room.presses} presses")
    await lamps_agree(room)


async def doctor_agrees() -> None:
    await shell("systemctl stop wolfmoot")
    said = await shell(
        "cd / && runuser -u pi -- /usr/local/bin/wolfmoot doctor --only system,reader,speaker,phones"
    )
    tell("log", said)
    check("FAULT" not in said, "the doctor, with nobody to answer it, finds no fault")


async def outlasts_busy_pins(room: Room) -> None:
    import gpiod

    await shell("systemctl stop wolfmoot")
    for pod in room.pods.values():
        pod.plug()
    await add_settings('table = "pods"\n', first=True)
    room.plan(table="pods", seed=2)
    with await asyncio.to_thread(gpiod.request_lines, "/dev/gpiochip0", {room.centre.pins.lamp_data: None}):
        await shell("systemctl start wolfmoot")
        while await service("ExecMainStatus") == "0" and not room.running:
            await asyncio.sleep(1)
        refused = not room.running
    await go_to_the_games(room)
    check(refused, "the service starts by itself once a busy pin is free")


async def starts_on_pods(room: Room) -> None:
    await idles(room, "five pods")
    await stops_with_a_hung_pod(room)
    room.wish({})
    await room.until("the game on pods", lambda: room.stage == "playing", 300)
    check(all(any(pod.pico.pixels) for pod in room.pods.values()), "five pods take seats through cdc-acm")


async def stops_with_a_hung_pod(room: Room) -> None:
    thief = await shell("runuser -u pi -- head -c0 /dev/ttyACM0", may_fail=True)
    check("busy" in thief, "another program cannot open a pod's port", thief)
    room.pods[1].hang()
    # Fill every buffer between the table and the pod, as a long evening of frames would.
    await shell("timeout 2 dd if=/dev/zero of=/dev/ttyACM0 oflag=nonblock bs=1k count=200", may_fail=True)
    await asyncio.sleep(3)
    began = time.monotonic()
    await shell("systemctl stop wolfmoot")
    took, result = time.monotonic() - began, await service("Result")
    check(
        took < 5 and result == "success" and not room.centre.lit,
        f"with a pod that does not read, the service stops in {took:.1f} s, with its lamps dark",
        result,
    )
    room.pods[1].unplug()
    room.pods[1].plug()
    await shell("systemctl start wolfmoot")
    await go_to_the_games(room)


async def outlasts_unplugging(room: Room) -> None:
    tell("do", "unplug-speaker")
    await room.until("play to stop for the speaker", lambda: room.stage == "paused" and room.asking)
    tell("do", "plug-speaker")
    await room.until("play to go on", lambda: room.stage == "playing")
    tell("ok", "play stops while the speaker is unplugged, and goes on when it is back")
    await speaks()
    room.pods[3].unplug()
    await room.until("play to stop for the pod", lambda: room.stage == "paused" and room.asking)
    room.pods[3].plug()
    await room.until("play to go on", lambda: room.stage == "playing")
    tell("ok", "play stops while a pod is unplugged, and goes on when it is back")


def count(table: str) -> int:
    with closing(sqlite3.connect(f"file:{DATA}/wolfmoot.db?mode=ro", uri=True)) as database:
        return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


async def next_boot(part: object) -> None:
    """Only this file is flushed: whatever the table has not flushed itself is lost with the power."""
    with NEXT_BOOT.open("w") as file:
        file.write(getattr(part, "__name__", ""))
        file.flush()
        os.fsync(file)


async def main() -> None:
    parts = {part.__name__: part for part in (first_evening, after_the_power_cut)}
    try:
        room = Room()
        await room.open()
        await (parts[NEXT_BOOT.read_text()] if NEXT_BOOT.exists() else install)(room)
    except Exception as error:
        journal = await shell("journalctl -b -u wolfmoot -o cat --no-pager | tail -n 40", may_fail=True)
        tell("log", traceback.format_exc() + journal)
        tell("FAIL", " ".join(str(error).split()) or repr(error))
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
