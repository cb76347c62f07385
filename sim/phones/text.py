"""A seat page in words, for the trace and for tests."""

from collections.abc import Iterator

from controller.seats.phone_screens import SeatPage
from controller.seats.screens import Ask, SeatScreen
from engine.messages import Text

# What follows this line shows, by day, only while the card is held down.
HELD = "[held]"


def page_words(page: SeatPage) -> str:
    """All but what is looked up: the log and the cards' texts."""
    lines = [page.public.corner, page.public.status, page.public.caption]
    lines += [page.notice.text] if page.notice else []
    lines = [page.own.title, *lines, *_own(page.own)] if page.own else [page.name, *lines]
    return "\n".join(map(str, filter(None, lines)))


def _own(own: SeatScreen) -> Iterator[Text]:
    for ask in own.asks:
        yield from _ask(ask)
    if own.note:
        yield from (own.note.text, own.note.big)
    if own.secrets:
        yield HELD
    for page in own.secrets:
        yield from (page.title, page.big, page.text)


def _ask(ask: Ask) -> Iterator[Text]:
    yield from (ask.title, ask.text, ask.button)
    yield " | ".join(
        f"[{each.label}]" if each.value == ask.answer else str(each.label) for each in ask.choices
    )
