"""The list of tags as a CSV file."""

import csv
import difflib
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import Final

from controller.config.tag_ids import looks_like_id, parse_uid
from controller.config.textfile import read_text
from controller.storage import Tag
from engine.errors import BadInput

LIMIT_BYTES: Final = 256 * 1024
_MOST_FAULTS: Final = 10
_DELIMITERS: Final = ",;\t|"
_HEADINGS: Final = {
    "uid": ("uid", "taguid", "tagid", "tag", "carduid", "serial", "serialnumber", "id"),
    "card": ("card", "cardid", "cardname", "role", "name"),
    "copy": ("copy", "copynumber", "copyno", "number", "no"),
}

Lines = list[tuple[int, list[str]]]


def tags_as_csv(tags: Mapping[str, Tag]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADINGS)
    # With 0x in front, no spreadsheet takes an id for a number, a date or a time.
    writer.writerows((f"0x{uid.upper()}", *tags[uid]) for uid in sorted(tags, key=tags.__getitem__))
    return text.getvalue().encode()


def count_tags(path: Path) -> int:
    """Roughly how many tags a file holds: none, if it is not there or is no tag list."""
    try:
        lines = _text_of(path).split("\n")
    except BadInput:
        return 0
    return sum(_has_uid(re.split(f"[{_DELIMITERS}]", line)) for line in lines)


def import_tags(path: Path, known: Mapping[str, int]) -> dict[str, Tag]:
    """Every tag in the file, or BadInput for all that is wrong with it. `known` has each card's copies."""
    listing, faults = _Listing(known), []
    columns, lines = _table(_text_of(path), path, listing.is_tag)
    lines = [(number, _with_bytes_joined(cells, columns["uid"])) for number, cells in lines]
    # Lines with no copy number come last, to take the numbers that the others have left.
    for number, cells in sorted(lines, key=lambda line: not _cell(line[1], columns.get("copy"))):
        try:
            listing.add(number, *(_cell(cells, columns.get(name)) for name in _HEADINGS))
        except BadInput as fault:
            faults.append((number, fault))
    if faults:
        told = [f"line {number}: {fault}" for number, fault in sorted(faults, key=lambda fault: fault[0])]
        if len(told) > _MOST_FAULTS:
            told[_MOST_FAULTS:] = [f"and {len(told) - _MOST_FAULTS} more"]
        raise BadInput("\n  ".join([f"nothing was imported from {path}:", *told]))
    if not listing.tags:
        raise BadInput(f"the tag list {path} has no tags in it; each line needs a uid, a card and a copy")
    return listing.tags


class _Listing:
    """The tags read so far, and the line on which each was found."""

    def __init__(self, known: Mapping[str, int]) -> None:
        self.tags: dict[str, Tag] = {}
        self._known = known
        self._lines: dict[str | Tag, int] = {}

    def add(self, line: int, written_uid: str, written_card: str, written_copy: str) -> None:
        if not written_uid or not written_card:
            raise BadInput(
                f"the {'card' if written_uid else 'uid'} is missing; fill it in or delete the line"
            )
        uid, card = parse_uid(written_uid), self._card(written_card)
        held = self.tags.get(uid)
        if held and held.card == card and not written_copy:
            return
        tag = Tag(card, self._copy(card, written_copy))
        if held == tag:
            return
        if held:
            raise BadInput(f"tag {written_uid} is on another card already, in line {self._lines[uid]}")
        if tag in self._lines:
            raise BadInput(f"copy {tag.copy} of {card} has another tag already, in line {self._lines[tag]}")
        self.tags[uid] = tag
        self._lines[uid] = self._lines[tag] = line

    def is_tag(self, cells: list[str]) -> bool:
        """Whether this line is meant for a tag, however badly, and is not a title."""
        has_digit = any(letter.isdigit() for letter in "".join(cells))
        return _has_uid(cells) or (has_digit and any(self._matches(_card_id(cell)) for cell in cells[1:12]))

    def _matches(self, card: str) -> list[str]:
        return [card] if card in self._known else [one for one in self._known if one.endswith(f"/{card}")]

    def _card(self, written: str) -> str:
        matches = self._matches(card := _card_id(written))
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise BadInput(f"{written!r} is in more than one deck; write {' or '.join(matches)}")
        near = difflib.get_close_matches(card, list(self._known), 1, 0.5)
        advice = f"did you mean {near[0]}?" if near else "write the deck and the card, as in werewolf/seer"
        raise BadInput(f"there is no card {written[:40]!r}; {advice}")

    def _copy(self, card: str, written: str) -> int:
        copies = range(1, self._known[card] + 1)
        if not written:
            if free := [copy for copy in copies if Tag(card, copy) not in self._lines]:
                return free[0]
            raise BadInput(f"there are more tags for {card} than its deck has copies ({len(copies)})")
        # 1.000 could be a thousand.
        whole = re.fullmatch(r"#?([0-9]{1,9})(?:[.,]00?)?", written)
        if not whole or int(whole[1]) not in copies:
            advice = f"a number from 1 to {len(copies)}" if len(copies) > 1 else "1"
            raise BadInput(f"{card} has no copy {written[:40]!r}; write {advice}")
        return int(whole[1])


def _text_of(path: Path) -> str:
    return unicodedata.normalize("NFKC", read_text(path, LIMIT_BYTES, "tag list"))


def _card_id(written: str) -> str:
    parts = re.split(r"[/\\]", written.lower())
    return "/".join(re.sub(r"[\s_–-]+", "-", part.strip()) for part in parts)


def _with_bytes_joined(cells: list[str], column: int) -> list[str]:
    """An id pasted with commas between its bytes has spread over several cells."""
    run = list(takewhile(re.compile(r"(?i)\[?'?(0x)?[0-9a-f]{1,3}'?\]?").fullmatch, cells[column:]))
    return [*cells[:column], ",".join(run), *cells[column + len(run) :]] if len(run) > 3 else cells


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _table(text: str, path: Path, is_tag: Callable[[list[str]], bool]) -> tuple[dict[str, int], Lines]:
    """Where each column is, and the lines that should be tags. The delimiter is the one that fits best."""
    readings, fault = [], None
    for delimiter in _DELIMITERS:
        try:
            lines = list(_lines(text, delimiter))
        except BadInput as error:
            fault = fault or error
            continue
        fit = sum(
            bool(_columns(cells)) or (len(cells) > 1 and any(map(looks_like_id, cells[:12])))
            for _, cells in lines[:100]
        )
        readings.append((fit, sum(len(cells) > 1 for _, cells in lines), lines))
    fit, _, lines = max(readings, key=lambda reading: reading[:2], default=(0, 0, []))
    if fault and not fit:
        raise BadInput(f"nothing was imported from {path}: {fault}")
    for place, (_, cells) in enumerate(lines):
        if columns := _columns(cells):
            # Above the heading, a title is passed over and a tag is not. A repeated heading is passed over.
            above = [line for line in lines[:place] if _has_uid(line[1])]
            return columns, above + [line for line in lines[place:] if _columns(line[1]) != columns]
    if lines and not fit and all(len(cells) == 1 for _, cells in lines):
        raise BadInput(
            f"the tag list {path} has one column; put commas between the uid, the card and the copy"
        )
    untitled = list(dropwhile(lambda line: not is_tag(line[1]), lines))
    return {name: column for column, name in enumerate(_HEADINGS)}, untitled or lines


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Comments become empty lines, to keep the numbers. `sep=;` is Excel's note of the delimiter.
    text = re.sub(r'(?im)^[ \t]*(#(?![,;\t|]).*|"?sep=."?[ \t]*)$', "", text)
    reader, number = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    try:
        for row in reader:
            # A quote left open would swallow the tags below it.
            if any(
                _has_uid(re.split(f"[{_DELIMITERS}]", rest)) for cell in row for rest in cell.split("\n")[1:]
            ):
                raise csv.Error
            if any(cells := [" ".join(cell.split()) for cell in row]):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise BadInput(f"line {number} has a quote that is not closed") from None


def _columns(cells: list[str]) -> dict[str, int]:
    """If this line is a heading, where it puts each column."""
    words = [re.sub(r"\(.*\)|[^a-z]", "", cell.lower()) for cell in cells]
    columns = {}
    for name, headings in _HEADINGS.items():
        if found := [words.index(heading) for heading in headings if heading in words]:
            columns[name] = found[0]
    return columns if columns.keys() >= {"uid", "card"} else {}


def _has_uid(cells: list[str]) -> bool:
    for cell in filter(looks_like_id, cells):
        with suppress(BadInput):
            return bool(parse_uid(cell))
    return False
