"""The words that several parts of the window use. The rest stand where they are used."""

from controller.games.registry import kit_for
from controller.seats.pages import Page
from engine.messages import Message, Text, listed
from sim.window.language import tidied

CHOOSE = Message("Choose")
YES = Message("Yes")
YES_KEY, NO_KEY = Message("Yes {Y}"), Message("No {N}")
NEXT_KEY, PAUSE_KEY = Message("Next {Space}"), Message("Pause {P}")
DONE = Message("Done {Esc}")
EYES_CLOSED = Message("Your eyes are closed")
PLACE = Message("{n} of {of}")
LABELLED = Message("{list}: {last}")
DOTTED = Message("{list} · {last}")


def title_of(game: str) -> Text:
    kit = kit_for(game)
    return kit.guide.short_title or kit.title


def joined(pattern: Message, *parts: Text) -> Text:
    """Those of the parts that are not empty. See `listed`."""
    return listed(filter(None, parts), pattern, empty="")


def on_one_line(page: Page) -> Text:
    text = tidied(page.text, lambda text: text.replace("\n", " "))
    return joined(LABELLED, page.title, joined(Message("{list}. {last}"), page.big, text))
