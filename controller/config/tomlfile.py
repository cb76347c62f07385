"""TOML as people type it. Slips with one meaning are mended, and any other gets its line and a hint."""

import re
import tomllib
from typing import Any

from engine.errors import BadInput

_ODD_SPACES = re.compile("[\xa0\u2007\u202f\u3000]")
_CURLY_DOUBLE = re.compile("[“”„]")
# Only at the edge of a value, since inside a name it is an apostrophe.
_CURLY_SINGLE = re.compile(r"(?<=[=\[,])(\s*)[‘’]|^(\s*)[‘’]|[‘’](?=\s*(?:[,\]#]|$))")
_SPACED_KEY = re.compile(r"^(\s*\[?\s*)([\w-]+(?: +[\w-]+)+)(?=\s*[=\]])")
_BOOLEAN = re.compile(r"(?i)(?<==)\s*(true|false)\s*(?=#|$|[,}])")
_QUOTED = re.compile(r'"([^"\']*\\[^"\']*)"')

# What a line looks like, and what to do about it. The first that fits is used.
_HINTS = (
    (r"^\s*(;|//)", "begin a comment with #"),
    (r"^\s*[\w.-]+\s*:", "write key = value, with an equals sign"),
    (r"=\s*(#.*)?$", "give it a value, or delete the line"),
    (r"=\s*\d+,\d+\s*(#.*)?$", "write a decimal with a point, as in 2.5"),
    (r"=\s*0\d", "leave out the zero in front"),
    (r"=\s*\d[\d.]*\s*[a-zA-Z%]+\s*(#.*)?$", "write the number alone, with no unit"),
    (r"(?i)=\s*(yes|no|on|off)\s*(#.*)?$", "write true or false"),
    (r"^[^#]*;", "use commas between the items of a list, and nothing at the end of a line"),
    (r'=\s*("[^"]*"|\d+)\s*,', "put a list in square brackets"),
    (r"=\s*\[?\s*[^\W\d]", 'put words in quotes, as in "pods"'),
    (r'^[^"]*("[^"]*"[^"]*)*"[^"]*$', "close the quotes"),
)


def parse_toml(text: str, name: object) -> dict[str, Any]:
    """`name` names the file in messages."""
    lines = text.split("\n")
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"at line (\d+), column \d+\)$", str(error))
            number = int(place[1]) if place else len(text.rstrip().split("\n"))
            line = lines[number - 1]
            mended = _mend(line, error)
            if mended == line:
                shown = "".join(letter for letter in line.strip()[:80] if letter.isprintable())
                raise BadInput(f"{name}, line {number} ({shown}): {_hint(line, error)}") from None
            lines[number - 1] = mended
        except (RecursionError, ValueError):
            raise BadInput(f"{name} has a number too long, or brackets too deep, to be read") from None


def _mend(line: str, error: tomllib.TOMLDecodeError) -> str:
    """One slip at a time, so that what is right already, such as an apostrophe in a name, stays."""
    bad_escape = re.search("Unescaped|hex value|Escaped", str(error))
    mends = (
        _ODD_SPACES.sub(" ", line),
        _SPACED_KEY.sub(lambda found: found[1] + "_".join(found[2].split()), line),
        _BOOLEAN.sub(lambda found: found[0].lower(), line),
        _CURLY_DOUBLE.sub('"', line),
        # A Windows path: in single quotes, a backslash is only a backslash.
        _QUOTED.sub(r"'\1'", line) if bad_escape else line,
        _CURLY_SINGLE.sub(r"\1\2'", line),
    )
    return next((mended for mended in mends if mended != line), line)


def _hint(line: str, error: tomllib.TOMLDecodeError) -> str:
    reason = str(error).partition(" (at ")[0]
    if "overwrite" in reason or "twice" in reason:
        return "this is in the file twice; keep one"
    hint = next((hint for shape, hint in _HINTS if re.search(shape, line)), None)
    return hint or f"{reason.lower()}; look for a missing quote, comma or bracket here or just above"
