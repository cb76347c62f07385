"""The test in the guest, boot by boot. It knows the table by its prompts and stages, never by its words."""

import asyncio
import traceback
from pathlib import Path

from tools.vm_test.guest import plug_in, screen, soldered
from tools.vm_test.guest.room import Room, check, shell, tell
from tools.vm_test.guest.service import NEXT_BOOT, ORDERS, next_boot

PARTS = (soldered.first_evening, soldered.after_the_power_cut, plug_in.evening)


async def install(room: Room) -> None:
    is_soldered = ORDERS["table"] == "soldered"
    flags = "--phones" if is_soldered else "--plug-in --screen"
    await shell("systemd-notify --ready")
    await shell("cp -r /mnt/wolfmoot /home/pi/wolfmoot && chown -R pi: /home/pi")
    said = await shell(f"cd /home/pi/wolfmoot && SUDO_USER=pi hardware/setup/install.sh {flags}")
    tell("log", said)
    check("sudo reboot" in said, f"the installer ran with {flags}, and asked for a restart")
    for name, text in screen.WITHOUT_A_GPU.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    await next_boot(soldered.first_evening if is_soldered else plug_in.evening)
    await shell("systemctl reboot")


async def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    try:
        room = Room()
        await room.open()
        await (parts[NEXT_BOOT.read_text()] if NEXT_BOOT.exists() else install)(room)
    except Exception as error:
        journal = "journalctl -b -o cat --no-pager -n 40"
        logs = f"{journal} -u {screen.UNIT}; tail /run/{screen.UNIT}/browser/log; {journal} -u wolfmoot"
        tell("log", traceback.format_exc() + await shell(logs, may_fail=True))
        tell("FAIL", " ".join(str(error).split()) or repr(error))
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
