"""What a pod's screen holds, and where each part of it goes on the 128x64 panel."""

from dataclasses import dataclass
from functools import lru_cache

from firmware.protocol import HEIGHT, PAGES, SIZE, WIDTH
from hardware.phones import qr
from hardware.pods import font
from hardware.pods.even_light import with_lit
from hardware.pods.font import Ink, shorten, spell, width


@dataclass(frozen=True, slots=True)
class Screen:
    """Under the title come `big`, `text` and `menu`, in that order, in five rows of about 27 letters.

    `page` and `cursor` count from 0, and are held within range. A new line in `text` starts a new row.
    `yes`, `no` and `arrows` label the keys; if they are long they take one of the five rows.
    Every `night` screen lights the same number of pixels. With a `link`, its QR code stands beside the text.
    With `cut_text`, the text has the same rows however long it is, and no further pages.
    With `hurry`, the title bar is inverted, and has `hurry_text` if there is room.
    With `signs`, Yes and No are drawn as a tick and a cross, for a language that has other words for them.
    """

    title: str = ""
    corner: str = ""
    big: str = ""
    text: str = ""
    page: int = 0
    menu: tuple[str, ...] = ()
    cursor: int = 0
    yes: str = ""
    no: str = ""
    arrows: str = ""
    hurry: bool = False
    night: bool = False
    link: str = ""
    cut_text: bool = False
    hurry_text: str = "HURRY!"
    signs: bool = False


def render(screen: Screen) -> bytes:
    """1024 bytes: eight pages of 128 columns, each byte with its top pixel lowest."""
    return _draw(screen)[0]


def words(screen: Screen) -> str:
    """The text that is visible, a line for each row. `>` marks the menu's cursor."""
    return _draw(screen)[1]


def pages(screen: Screen) -> int:
    """How many pages `text` takes beside the rest of this screen. At least 1."""
    return _draw(screen)[2]


# The margins are left free for the stripes of `hurry`, so that it moves and hides nothing.
_LEFT = 4
_RIGHT = WIDTH - _LEFT
_ROOM = _RIGHT - _LEFT
_BAR = 9
_TOP = 11
_ROW = 9
_FOOT = HEIGHT - 8
_GAP = 4
# More than a full page of text lights, without and with the warning of time.
NIGHT_PIXELS = {False: 1600, True: 2600}


class _Canvas:
    def __init__(self) -> None:
        self.bits = 0
        self.lines: list[str] = []

    def put(self, ink: Ink, x: int, y: int) -> None:
        """Ink inverts what is under it, so text on a bar comes out dark."""
        self.bits ^= ink.bits << x * HEIGHT + y

    def write(self, text: str, x: int, y: int) -> None:
        self.put(font.ink(text), x, y)

    def note_words(self, *parts: str) -> None:
        """Keep a row's text for `words`."""
        if any(parts):
            self.lines.append("  ".join(part for part in parts if part))

    def pixels(self) -> bytes:
        columns = self.bits.to_bytes(SIZE, "little")
        return b"".join(columns[page::PAGES] for page in range(PAGES))


@lru_cache(maxsize=256)
def _draw(screen: Screen) -> tuple[bytes, str, int]:
    canvas = _Canvas()
    if screen.link:
        _draw_link(canvas, screen)
        return canvas.pixels(), "\n".join(canvas.lines), 1
    footer = _footer(spell(screen.arrows), spell(screen.yes), spell(screen.no), screen.signs)
    _draw_title(canvas, screen)
    count = _draw_body(canvas, screen, rows=min(5, 6 - len(footer)))
    _draw_footer(canvas, footer)
    if screen.hurry:
        _draw_stripes(canvas)
    if screen.night:
        canvas.bits = with_lit(canvas.bits, NIGHT_PIXELS[screen.hurry])
    return canvas.pixels(), "\n".join(canvas.lines), count


def _draw_link(canvas: _Canvas, screen: Screen) -> None:
    """Dark modules on a lit square, as a camera expects them."""
    code = qr.matrix(screen.link)
    size = max(1, (HEIGHT - 4) // len(code))
    margin = (HEIGHT - size * len(code)) // 2
    canvas.put(font.block(HEIGHT, HEIGHT), 0, 0)
    for y, row in enumerate(code):
        for x in (x for x, dark in enumerate(row) if dark):
            canvas.put(font.block(size, size), margin + size * x, margin + size * y)
    left, rest, y = HEIGHT + _GAP, spell(screen.text), 1
    while rest and y < _FOOT + 1:
        line, rest = font.split_line(rest, WIDTH - left)
        canvas.write(line, left, y)
        canvas.note_words(line)
        y += _ROW


def _draw_title(canvas: _Canvas, screen: Screen) -> None:
    title = spell(screen.title)
    corner = shorten(spell(screen.corner), max(_ROOM // 2, _ROOM - width(title) - _GAP))
    end = _RIGHT - (width(corner) + _GAP if corner else 0)
    title = shorten(title, end - _LEFT)
    canvas.write(title, _LEFT, 1)
    canvas.write(corner, _RIGHT - width(corner), 1)
    if screen.hurry:
        start = _LEFT + width(title) + _GAP
        warnings = (spell(screen.hurry_text), "!!!", "!")
        warning = next((each for each in warnings if width(each) <= end - start), "")
        canvas.write(warning, (start + end - width(warning)) // 2, 1)
        canvas.put(font.block(WIDTH, _BAR + 1), 0, 0)
        canvas.note_words(title, warning, corner)
    elif title or corner:
        canvas.put(font.block(WIDTH, 1), 0, _BAR)
        canvas.note_words(title, corner)


def _draw_stripes(canvas: _Canvas) -> None:
    for y in range(_TOP + 3, _FOOT - 4, 8):
        for x in (0, WIDTH - 2):
            canvas.put(font.block(2, 4), x, y)


def _draw_body(canvas: _Canvas, screen: Screen, rows: int) -> int:
    big, menu = spell(screen.big), screen.menu
    text = tuple(line for line in map(spell, screen.text.splitlines()) if line)
    if big and not text and not menu:
        _draw_big(canvas, big, _TOP, rows)
        return 1
    big_rows = 0 if not big else 1 if text and menu else 2
    rows -= big_rows
    # A menu keeps two rows, and the text may have the rest.
    text_rows = max(1, rows - min(len(menu), 2))
    leaves = (_cut(text, text_rows),) if screen.cut_text else _paged(text, text_rows) if text else ((),)
    page = _within(screen.page, len(leaves))
    used = max(map(len, leaves))
    # A headline with a few words under it stands in the middle, like a caption.
    centred = bool(big) and not menu and len(leaves) == 1
    y = _TOP + ((rows - used) * _ROW // 2 if centred else 0)
    if big:
        _draw_big(canvas, big, y, big_rows)
        y += big_rows * _ROW + (3 if centred and used < rows else 0)
    for row, line in enumerate(leaves[page]):
        canvas.write(line, (WIDTH - width(line)) // 2 if centred else _LEFT, y + row * _ROW)
        canvas.note_words(line)
    y += used * _ROW
    if len(leaves) > 1:
        _draw_page_number(canvas, f"{page + 1}/{len(leaves)}", y - _ROW)
    if menu:
        _draw_menu(canvas, screen, y, rows - used, bool(text))
    return len(leaves)


def _within(place: int, count: int) -> int:
    return max(0, min(place, count - 1))


def _draw_big(canvas: _Canvas, big: str, y: int, rows: int) -> None:
    big = shorten(big, _ROOM)
    ink, height = font.ink(big), 8
    for across, down in ((3, 3), (2, 2), (1, 2), (1, 1)):
        if 8 * down < rows * _ROW and (larger := font.large(big, across, down)).width <= _ROOM:
            ink, height = larger, 8 * down
            break
    canvas.put(ink, (WIDTH - ink.width) // 2, y + (rows * _ROW - height) // 2)
    canvas.note_words(big)


@lru_cache(maxsize=128)
def _paged(text: tuple[str, ...], rows: int) -> tuple[tuple[str, ...], ...]:
    """If there are several pages, the last row of each leaves room for the page number."""
    reserved = 0
    while True:
        lines: list[str] = []
        for rest in text:
            while rest:
                line, rest = font.split_line(rest, _ROOM - (reserved if len(lines) % rows == rows - 1 else 0))
                lines.append(line)
        leaves = tuple(tuple(lines[start : start + rows]) for start in range(0, len(lines), rows))
        widest = "0" * len(str(len(leaves)))
        needed = width(f"{widest}/{widest}") + 2 + _GAP
        if len(leaves) == 1 or reserved >= needed:
            return leaves
        reserved = needed


def _cut(text: tuple[str, ...], rows: int) -> tuple[str, ...]:
    lines, rest = [], " ".join(text)
    for _ in range(rows - 1):
        line, rest = font.split_line(rest, _ROOM)
        lines.append(line)
    return (*lines, shorten(rest, _ROOM))


def _draw_page_number(canvas: _Canvas, number: str, y: int) -> None:
    x = _RIGHT - width(number) - 1
    canvas.put(font.block(width(number) + 4, _ROW), x - 2, y - 1)
    canvas.write(number, x, y)
    canvas.note_words(number)


def _draw_menu(canvas: _Canvas, screen: Screen, y: int, rows: int, dots: bool) -> None:
    """`dots` sets the choices apart from text above them. At night the cursor is a dim arrow."""
    menu, cursor = screen.menu, _within(screen.cursor, len(screen.menu))
    indent = width("▶") + 2 if screen.night else 4 if dots else 1
    first = _within(cursor - (rows - 1) // 2, len(menu) - rows + 1)
    last = min(first + rows, len(menu)) - 1
    room = _ROOM - indent - (width("▲") + 2 if len(menu) > rows else 0)
    for place in range(first, last + 1):
        label = shorten(spell(menu[place]), room)
        canvas.write(label, _LEFT + indent, y)
        if dots and not screen.night:
            canvas.put(font.block(2, 2), _LEFT, y + 3)
        if place == last < len(menu) - 1:
            canvas.write("▼", _RIGHT - width("▼"), y)
        elif place == first > 0:
            canvas.write("▲", _RIGHT - width("▲"), y)
        if place == cursor and screen.night:
            canvas.write("▶", _LEFT, y)
        elif place == cursor:
            canvas.put(font.block(_ROOM + 2, _ROW), _LEFT - 1, y - 1)
        canvas.note_words(f"> {label}" if place == cursor else label)
        y += _ROW


@dataclass(frozen=True, slots=True)
class _Label:
    key: str
    cap: Ink
    text: str

    @property
    def width(self) -> int:
        return self.cap.width + 2 + width(self.text)


@lru_cache(maxsize=128)
def _footer(arrows: str, yes: str, no: str, signs: bool) -> tuple[tuple[_Label, ...], ...]:
    """One row if it can be, with one-letter key caps if it must; otherwise two."""

    def labels(yes_cap: str, no_cap: str) -> tuple[_Label, ...]:
        every = (
            _Label("Left/Right", font.ink("◀▶"), arrows),
            _Label("Yes", font.CAPS[yes_cap], yes),
            _Label("No", font.CAPS[no_cap], no),
        )
        return tuple(label for label in every if label.text)

    full, short = [labels("TICK", "CROSS")] * 2 if signs else (labels("YES", "NO"), labels("Y", "N"))
    for rows in ((full,), (short,), (full[:1], full[1:]), (full[:2], full[2:])):
        if all(_spare(row) >= 0 for row in rows):
            return tuple(row for row in rows if row)
    return tuple(_squeezed(row) for row in (full[:1], full[1:]) if row)


def _spare(row: tuple[_Label, ...]) -> int:
    return _ROOM + 2 + _GAP - sum(label.width + _GAP for label in row)


def _squeezed(row: tuple[_Label, ...]) -> tuple[_Label, ...]:
    """Shorten the longest label first."""
    room = _ROOM
    while _spare(cut := tuple(_Label(each.key, each.cap, shorten(each.text, room)) for each in row)) < 0:
        room -= 2
    return cut


def _draw_footer(canvas: _Canvas, rows: tuple[tuple[_Label, ...], ...]) -> None:
    """The labels stand in the order of the keys: the arrows at the left, then Yes, and No at the right."""
    for above, row in enumerate(rows, 1 - len(rows)):
        x, y, spare = _LEFT - 1, _FOOT + above * _ROW, _spare(row)
        for label in row:
            slack = spare if label.key == "No" else 0
            if label.key == "Yes" and label is not row[0]:
                slack = spare if label is row[-1] else spare // 2
            x, spare = x + slack, spare - slack
            canvas.put(label.cap, x, y)
            canvas.write(label.text, x + label.cap.width + 2, y)
            x += label.width + _GAP
        canvas.note_words(*(f"{label.key}: {label.text}" for label in row))
