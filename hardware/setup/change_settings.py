"""For the installer: `change_settings.py FILE KEY=VALUE...` sets these, and keeps the rest of the file."""

import os
import re
import sys
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any


def with_setting(text: str, setting: str) -> str:
    """The setting is a line of TOML, such as `phones.on=true`.

    Raises ValueError unless the result reads as the settings did, with just this changed.
    """
    name, value = setting.split("=", 1)
    heading, _, key = name.rpartition(".")
    wanted = tomllib.loads(text)
    section = wanted.setdefault(heading, {}) if heading else wanted
    if not isinstance(section, dict):
        raise ValueError(f"{heading} is not a heading")
    section |= tomllib.loads(f"{key} = {value}")
    return _first_that_reads_as(wanted, _edits(text, key, value, heading))


def _edits(text: str, key: str, value: str, heading: str) -> Iterator[str]:
    """Each way in which the setting might be made, the least change first."""
    line = f"{key} = {value}"
    yield text
    for start in (r"\b", r"^# "):
        for found in re.finditer(rf"""{start}{key}[ \t]*=[ \t]*["']?\w+["']?""", text, re.MULTILINE):
            yield text[: found.start()] + line + text[found.end() :]
    if not heading:
        yield f"{line}\n{text}"
        return
    yield re.sub(rf"(?m)^[ \t]*\[[ \t]*{heading}[ \t]*\].*", rf"\g<0>\n{line}", text, count=1)
    yield f"{text.rstrip()}\n\n[{heading}]\n{line}\n".lstrip()
    yield f"{heading}.{line}\n{text}"


def _first_that_reads_as(wanted: dict[str, Any], texts: Iterator[str]) -> str:
    for text in texts:
        with suppress(tomllib.TOMLDecodeError):
            if tomllib.loads(text) == wanted:
                return text
    raise ValueError("it is laid out in a way that the installer cannot change safely")


def _in_words(setting: str) -> str:
    name, value = setting.split("=", 1)
    heading, _, key = name.rpartition(".")
    return f"`{key} = {value}` " + (f"under [{heading}]" if heading else "at the top")


def main(name: str, *settings: str) -> int:
    file, lines = Path(name).resolve(), " and ".join(map(_in_words, settings))
    try:
        text = reduce(with_setting, settings, file.read_text(encoding="utf-8-sig") if file.exists() else "")
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.with_name(file.name + ".new").open("w", encoding="utf-8") as new:
            new.write(text)
            new.flush()
            os.fsync(new)
        os.replace(new.name, file)
    except (OSError, ValueError) as error:
        print(f"{file} is unchanged: {error}. Put {lines} yourself.", file=sys.stderr)
        return 2
    print(f"{file} has {lines}.")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
