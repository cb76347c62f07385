"""QEMU: one boot of the guest, and the hands that pull its plugs."""

import json
import select
import socket
import subprocess
import sys
from array import array
from collections.abc import Iterator
from pathlib import Path

from tools.system_runs import Failed
from tools.vm_test.image import CACHE, INITRD, KERNEL

SPEAKER = {"driver": "usb-audio", "id": "speaker", "audiodev": "room", "bus": "usb.0"}
SCREEN = "virtio-gpu-pci,xres=1280,yres=720"
SILENT_SECONDS = 1200
_SOUND = CACHE / "sound.wav"
_KERNEL_FLAGS = (
    "root=/dev/vda rw console=ttyS0 quiet panic=-1 mitigations=off nosoftlockup "
    # Each pod's bus sets a timer every 125 µs, and each jump of the clock is slow. This takes them together.
    "highres=off "
    "systemd.default_timeout_start_sec=3000 systemd.default_device_timeout_sec=3000"
)
_LOUD = 2000


class Machine:
    """The guest's clock counts instructions, one a nanosecond, and jumps while the guest is idle.

    So the table's deadlines hold however slow or busy this computer is.
    """

    def __init__(self, disk: Path, project: Path, screen: bool) -> None:
        self._control, theirs = socket.socketpair()
        self._replies = self._control.makefile("rb")
        options: dict[str, list[str | Path]] = {
            "-accel": ["tcg"],
            "-icount": ["shift=0,sleep=off"],
            "-cpu": ["Nehalem"],
            "-m": ["2048"],
            "-display": ["none"],
            "-nic": ["none"],
            "-kernel": [KERNEL],
            "-initrd": [INITRD],
            "-append": [_KERNEL_FLAGS],
            "-drive": [
                f"file={disk},if=virtio,cache=unsafe",
                f"file={project},if=virtio,format=raw,readonly=on",
            ],
            "-serial": [f"file:{CACHE / 'console.log'}", "stdio"],
            "-chardev": [f"socket,id=control,fd={theirs.fileno()}"],
            "-mon": ["control,mode=control"],
            "-audiodev": [f"wav,id=room,path={_SOUND},out.frequency=48000"],
            "-device": ["piix3-usb-uhci,id=usb", json.dumps(SPEAKER), *[SCREEN] * screen],
        }
        flags = [str(word) for flag, values in options.items() for value in values for word in (flag, value)]
        self._complaints = (CACHE / "qemu.log").open("wb")
        self._qemu = subprocess.Popen(
            ["qemu-system-x86_64", "-nodefaults", "-no-reboot", *flags],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
            pass_fds=[theirs.fileno()],
            bufsize=0,
        )
        theirs.close()
        self._order("qmp_capabilities")

    def lines(self) -> Iterator[str]:
        """What the test in the guest prints, until the guest is off."""
        output = self._qemu.stdout
        assert output is not None
        while select.select([output], [], [], SILENT_SECONDS)[0]:
            if not (line := output.readline()):
                if self._qemu.wait():
                    yield f"FAIL QEMU has failed. See {self._complaints.name}"
                return
            yield line.decode(errors="replace").rstrip()
        yield f"FAIL the guest has said nothing for {SILENT_SECONDS} s"

    def unplug_speaker(self) -> None:
        self._order("device_del", id=SPEAKER["id"])

    def plug_speaker(self) -> None:
        self._order("device_add", **SPEAKER)

    def loud_seconds(self) -> float:
        """For how long the speaker has been loud since it was plugged in, when QEMU began to record."""
        data = _SOUND.read_bytes()[44:] if _SOUND.exists() else b""
        samples = array("h", data[: len(data) // 2 * 2])
        if sys.byteorder == "big":
            samples.byteswap()
        tenth = 2 * 4800
        return sum(max(samples[at : at + tenth]) > _LOUD for at in range(0, len(samples), tenth)) / 10

    def dump_screen(self, file: Path) -> None:
        self._order("screendump", filename=str(file))
        reply = next((line for line in self._replies if b'"id": "screendump"' in line), b"it has stopped")
        if b'"return"' not in reply:
            raise Failed(f"QEMU gives no picture of the screen: {reply.decode()}")

    def powered_off(self) -> bool:
        """Whether the guest, which has stopped, shut down rather than restarted or crashed."""
        return any(b'"guest-shutdown"' in event for event in self._replies)

    def cut_power(self) -> None:
        self._qemu.kill()
        self._qemu.wait()
        self._complaints.close()

    def _order(self, command: str, **arguments: str) -> None:
        self._control.sendall(
            json.dumps({"execute": command, "arguments": arguments, "id": command}).encode()
        )
