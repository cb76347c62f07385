"""Finds the commands in the manual: the README, the pages under docs/, and the examples' docstrings."""

import ast
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from wolfmoot.cli import COMMANDS

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
MANUAL = [README, *sorted(ROOT.glob("docs/**/*.md"))]
PAGES = [*MANUAL, *sorted(ROOT.glob("examples/*.py"))]

# In a block of one of these languages, every line is a command.
SHELLS = ("sh", "bash", "shell", "console", "powershell", "bat", "cmd")
# Anywhere else, a command is known by how it begins.
_BEGINS = re.compile(r"([A-Z_]+=\S+ )*(\S*[/\\])?(wolfmoot|python3?|py|start\.py|pip|pytest|sudo|bash) \S")
_BEGINS_WITHOUT_PROGRAM = re.compile(rf"({'|'.join(COMMANDS)}) --")
_FENCE_OR_SPAN = re.compile(r"^ *```(\w*)\n(.*?)^ *```|`([^`]+)`", re.MULTILINE | re.DOTALL)

# What a reader would put in place of a word in capitals.
EXAMPLES = {
    "ARGS": "--help",
    "CARD": "seer",
    "COMMAND": "sim",
    "DIR": "elsewhere",
    "FILE": "first.story",
    "FOLDER/damaged-DATE": "data",
    "N": "7",
    "OPTION": "phantoms=true",
    "deck=PRESET": "deck=potions",
}


@dataclass(frozen=True)
class Command:
    """One that is `in_prose` may be only named there, without the arguments that it needs."""

    place: str
    words: tuple[str, ...]
    in_prose: bool

    def __str__(self) -> str:
        return f"{self.place}: {shlex.join(self.words)}"


def commands_in(page: Path) -> list[Command]:
    """In the order in which they are written."""
    text = page.read_text(encoding="utf-8")
    if page.suffix == ".py":
        lines = re.findall(r"\b(?:wolfmoot|python3?|py) .*", ast.get_docstring(ast.parse(text)) or "")
        return [command for line in lines for command in _split(page.name, line, in_prose=False)]
    found = []
    for match in _FENCE_OR_SPAN.finditer(text):
        language, block, span = match.groups()
        place = f"{page.name}, line {text.count(chr(10), 0, match.start()) + 1}"
        if span is None:
            for line in map(str.strip, block.replace("\\\n", " ").splitlines()):
                if language in SHELLS or _BEGINS.match(line):
                    found += _split(place, line.removeprefix("$ "), in_prose=False)
        elif _BEGINS.match(span := " ".join(span.split())):
            found += _split(place, span, in_prose=True)
        elif _BEGINS_WITHOUT_PROGRAM.match(span):
            found += _split(place, f"wolfmoot {span}", in_prose=True)
    return found


def _split(place: str, line: str, in_prose: bool) -> list[Command]:
    parts = (shlex.split(part.replace("\\", "/"), comments=True) for part in line.split(" && "))
    return [Command(place, tuple(EXAMPLES.get(it, it) for it in words), in_prose) for words in parts if words]
