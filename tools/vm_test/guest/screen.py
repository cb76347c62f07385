"""The checks of the installer's --screen that can be made from inside. The picture is judged outside."""

import asyncio
from pathlib import Path

from hardware.setup.kiosk import served_page
from tools.vm_test.guest.room import Room, check, shell, tell
from tools.vm_test.guest.service import DATA, START_SECONDS, go_to_the_games, service

UNIT = "wolfmoot-screen"
_URL = DATA / "screen-url"
_GROUP = Path(f"/sys/fs/cgroup/system.slice/{UNIT}.service")
# This machine has no GPU, and imitating one would take its only core many minutes.
WITHOUT_A_GPU = {
    f"/etc/systemd/system/{UNIT}.service.d/no-gpu.conf": "[Service]\nEnvironment=WLR_RENDERER=pixman\n",
    "/etc/chromium.d/no-gpu": 'export CHROMIUM_FLAGS="$CHROMIUM_FLAGS --disable-gpu"\n',
}


async def until_it_shows(room: Room) -> None:
    def is_watched() -> bool:
        return (page := served_page(_URL)) is not None and page.watched

    await room.until("the browser to open the board", is_watched, START_SECONDS, every=2)
    await asyncio.sleep(10)


async def comes_up(room: Room) -> None:
    await until_it_shows(room)
    owners = {process.owner() for process in _processes()}
    restarts = await service("NRestarts", UNIT)
    check(owners == {"pi"} and restarts == "0", "the screen comes up at boot, as pi, with no network", owners)


async def keeps_the_token() -> None:
    token = _URL.read_text().strip().rpartition("/")[2]
    public = await shell("journalctl -o cat --no-pager; cat /proc/[0-9]*/cmdline", may_fail=True)
    check(
        "--kiosk" in public and "Opening the board" in public and token not in public,
        "the host's token is in no command line, and not in the journal",
    )


async def outlasts_the_table(room: Room) -> None:
    await shell("systemctl restart wolfmoot")
    await go_to_the_games(room)
    await until_it_shows(room)
    check(await _openings() == 1, "the page comes back by itself when the table restarts")


async def outlasts_a_crash(room: Room) -> None:
    await shell(f"systemctl kill --kill-who=main --signal=KILL {UNIT}")
    await asyncio.sleep(5)
    await until_it_shows(room)
    check(await _openings() == 2, "the screen starts again by itself after a crash")


async def stops() -> None:
    """Drawing a whole game without a GPU would double the length of the test."""
    await asyncio.sleep(5)  # For the picture to be taken.
    await shell(f"systemctl stop {UNIT}")
    # Bookworm's cage may die of a signal as it ends, so the result need not be a success.
    ended = await service("Result,ExecMainStatus", UNIT)
    tell("log", ended)
    check("timeout" not in ended and not _GROUP.exists(), "the screen's service stops when told to", ended)


async def idles(seconds: int = 10) -> None:
    def used_us() -> int:
        return int((_GROUP / "cpu.stat").read_text().split()[1])

    before = used_us()
    await asyncio.sleep(seconds)
    tell("figure", f"the idle screen, with no GPU: {(used_us() - before) / seconds / 1e4:.2f}% of that core")


async def _openings() -> int:
    return (await shell(f"journalctl -b -u {UNIT} -o cat --no-pager")).count("Opening the board")


def _processes() -> list[Path]:
    return [Path("/proc", number) for number in (_GROUP / "cgroup.procs").read_text().split()]
