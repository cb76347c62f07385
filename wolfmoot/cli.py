"""The command line."""

import importlib
import io
import os
import re
import sys

import typer

from engine.errors import BadInput
from hardware.errors import HardwareError, cause_of
from wolfmoot.queued_output import discard

# Each is a module of wolfmoot.commands with a function `command`.
COMMANDS = (
    "host", "sim", "run", "enroll", "doctor", "flash", "cards", "story", "pack", "odds", "history", "recap",
    "settings", "language", "voice", "bench",
)  # fmt: skip
_INTERRUPTED = 130


def build_app(names: tuple[str, ...]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )

    @app.callback()
    def wolfmoot() -> None:
        """A game table that moderates Werewolf and Wolves of Mercia. Try: wolfmoot sim"""

    for name in names:
        app.command(name)(importlib.import_module(f"wolfmoot.commands.{name}").command)
    return app


def main(args: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that this console cannot show is no reason to stop.
            stream.reconfigure(errors="replace")
    try:
        code = _run(sys.argv[1:] if args is None else args)
    except (BadInput, HardwareError) as error:
        code = _fail(str(error), getattr(error, "exit_code", 2))
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        # If it was the output that failed, flushing it fails too, and says so.
        return _flush_output() or _fail(where + cause_of(error))
    except KeyboardInterrupt:
        code = _INTERRUPTED
    return _flush_output() or code


def _run(args: list[str]) -> int:
    # Only the command that was asked for is imported, so that the table starts quickly.
    names = (args[0],) if args and args[0] in COMMANDS else COMMANDS
    try:
        build_app(names)(args, prog_name="wolfmoot")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _fail(message: str, code: int = 2) -> int:
    # A message may quote a file, and a terminal obeys control characters.
    shown = re.sub("[\x00-\x09\x0b-\x1f\x7f-\x9f]", "\ufffd", message)
    try:
        print(f"wolfmoot: {shown}", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)
    return code


def _flush_output() -> int:
    """Return the exit code for output that could not be written, or else 0."""
    try:
        print(end="", flush=True)
    except OSError as error:
        discard(sys.stdout)
        reader_has_left = isinstance(error, BrokenPipeError)
        return 1 if reader_has_left else _fail(f"the output cannot be written: {cause_of(error)}")
    return 0
