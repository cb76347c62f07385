"""The soldered table: seat boxes, pods, shift registers and an RC522."""

import asyncio
import time

from tools.vm_test.guest.pods import UsbPod
from tools.vm_test.guest.room import SEATS, Room, check, shell, tell
from tools.vm_test.guest.service import (
    GAME_SECONDS,
    ORDERS,
    add_settings,
    count,
    doctor_agrees,
    enrols,
    go_to_the_games,
    idles,
    next_boot,
    powers_off,
    prepare,
    service,
    service_starts,
    speaks,
)


async def first_evening(room: Room) -> None:
    await prepare()
    make_pods(room)
    room.plan(table="buttons", seed=1)
    await service_starts(room)
    await speaks()
    await lamps_agree(room)
    await pages_are_served()
    if ORDERS["boxes"]:
        await go_to_the_games(room)
        await idles(room, "seat boxes")
        await enrols(room, "spidev")
        await plays_on_boxes(room)
        await doctor_agrees("system,reader,speaker,phones")
    await outlasts_busy_pins(room)
    await starts_on_pods(room)
    await outlasts_unplugging(room)
    await room.until("a night", lambda: room.phase.startswith("night") and room.stage == "playing", 300)
    await asyncio.sleep(8)
    check(room.phase.startswith("night"), "the power is cut in a night")
    await next_boot(after_the_power_cut)
    tell("do", "cut-power")


async def after_the_power_cut(room: Room) -> None:
    make_pods(room)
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
    await powers_off(room)


def make_pods(room: Room) -> None:
    room.pods |= {n: UsbPod(n) for n in range(1, SEATS + 1)}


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


async def plays_on_boxes(room: Room) -> None:
    taps = room.taps
    room.wish({})
    await room.until_asked("rematch", GAME_SECONDS)
    check(
        room.taps - taps >= 5 and any(kind.startswith("scan-") for kind in room.asked), "the deal is scanned"
    )
    check(count("games") == 1, f"a whole game is played on seat boxes, in {room.presses} presses")
    await lamps_agree(room)


async def outlasts_busy_pins(room: Room) -> None:
    import gpiod

    await shell("systemctl stop wolfmoot")
    for pod in room.pods.values():
        pod.plug()
    add_settings('table = "pods"\n', first=True)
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
