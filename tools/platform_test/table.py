"""A `host` command in another process, on loopback."""

import re
from pathlib import Path

from tools.platform_test.checks import PATIENCE_SECONDS, wait_for
from tools.platform_test.programs import Program
from tools.system_runs import Failed
from wolfmoot.bench.guests import HostProcess

# A slow machine needs longer to answer. The days have a limit, since bots need never second an accusation.
SETTINGS = "[pace]\nsecond = 30\nvote = 120\ndefence = 120\n[werewolf]\nday_limit = 120\n"
FLAGS = ("--listen", "127.0.0.1", "--port", "0", "--no-browser")


def new_data_folder(folder: Path) -> Path:
    folder.mkdir(parents=True)
    (folder / "settings.toml").write_text(SETTINGS, encoding="utf-8")
    return folder


class Table(HostProcess):
    """Making one waits until the program has printed its addresses."""

    def __init__(self, program: Program, seconds: float = PATIENCE_SECONDS) -> None:
        self.program, self._seconds = program, seconds
        super().__init__(program.process)  # type: ignore[arg-type]

    def warnings(self) -> list[str]:
        return re.findall(r"^wolfmoot: warning: .*", self.program.printed(), re.MULTILINE)

    def check_no_traceback(self) -> None:
        if found := re.search(r"^Traceback.*(\n .*)*\n?.*", self.program.printed(), re.MULTILINE):
            raise Failed(f"{self.program.log} has a traceback:\n{found[0]}")

    def check_quiet(self) -> None:
        self.check_no_traceback()
        if warnings := self.warnings():
            raise Failed(f"{self.program.log} has {warnings[0]}")

    def _printed(self, start: str) -> str:
        def look() -> re.Match[str] | None:
            self.program.check_running()
            return re.search(rf"^{start}(\S+)\s", self.program.printed(), re.MULTILINE)

        return wait_for(f"{start!r} in {self.program.log}", look, self._seconds)[1]
