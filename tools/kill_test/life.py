"""One life of a table: a process, from its start to its end or its killing."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

import msgspec

from tools.kill_test.plants import planted
from tools.kill_test.witness import Report, witnessed
from wolfmoot import cli

ROOT = Path(__file__).parents[2]


class Orders(msgspec.Struct, frozen=True):
    """The kill is asked for at report number `kill_at`, and the table plays on for `grace` reports at most.

    Without that limit, a table on virtual time could finish its game before a busy parent had woken.
    """

    args: list[str]
    commit_delay_ms: int = 0
    kill_at: int | None = None
    grace: int = 0
    plant: str = ""


class Life(msgspec.Struct, frozen=True):
    """`complaint` is its standard error, and its exit code if that was neither 0 nor our doing."""

    reports: list[Report]
    killed: bool
    complaint: str = ""

    def of_kind(self, kind: str) -> list[Report]:
        return [report for report in self.reports if report["kind"] == kind]


class Pipe:
    """A child's end of the pipe to its parent."""

    def __init__(self) -> None:
        self.count = 0
        self._out = sys.stdout.buffer
        self._stop_at: int | None = None

    def report(self, news: Report) -> None:
        self.count += 1
        self._write(msgspec.json.encode(news))

    def ask_for_kill(self, grace: int) -> None:
        """The table plays on for so many more reports at most."""
        self._stop_at = self.count + grace
        self._write(b"now")

    def _write(self, line: bytes) -> None:
        self._out.write(line + b"\n")
        self._out.flush()
        if self.count == self._stop_at:
            sys.stdin.read()
            os._exit(1)  # The parent has gone.


def live(orders: Orders) -> Life:
    return follow("tools.kill_test.life", orders)


def follow(module: str, orders: msgspec.Struct) -> Life:
    """Run the module as a child, and kill it when it asks."""
    command = [sys.executable, "-m", module, msgspec.json.encode(orders).decode()]
    reports, killed, pipe = [], False, subprocess.PIPE
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=errors) as child:
            assert child.stdout is not None
            for line in child.stdout:
                if line == b"now\n":
                    child.kill()
                    killed = True
                elif line.endswith(b"\n"):
                    reports.append(msgspec.json.decode(line))
        errors.seek(0)
        complaint = errors.read().decode(errors="replace").strip()
    if child.returncode and not killed:
        complaint += f" (exit {child.returncode})"
    return Life(reports, killed and child.returncode != 0, complaint)


def run(orders: Orders, report: Callable[[Report], None]) -> int:
    with (
        planted(orders.plant),
        witnessed(report, orders.commit_delay_ms),
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
    ):
        return cli.main(["sim", "--headless", *orders.args])


def _main(orders: Orders) -> int:
    pipe = Pipe()

    def report(news: Report) -> None:
        pipe.report(news)
        if pipe.count == orders.kill_at:
            pipe.ask_for_kill(orders.grace)

    return run(orders, report)


if __name__ == "__main__":
    sys.exit(_main(msgspec.json.decode(sys.argv[1], type=Orders)))
