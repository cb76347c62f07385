"""Lines: the messages that the table speaks, and so has clips for.

A line's template is cut into phrases at each `|`. A phrase holds at most one `{slot}`, and is recorded once
for each value of it: "Seat one is dead", "Seat two is dead". So more cuts mean fewer clips, and less smooth
speech. `[name]` is a sound, and `keys.py` says how a key is named.
A line must be a constant in a module of words, where the recorder finds it.
"""

from collections.abc import Iterator
from typing import Any, Self

from controller.wording.keys import KeyNames, key_names
from controller.wording.slots import SLOTS
from engine.messages import SEAT_VALUES, Message, Text, sentences

_LABELS = key_names()
MOST_SEATS_NAMED = 16


class Line(Message):
    """`brief` is said once the table has said the line in full. `phones` is said where every seat is a phone,
    and `no_keys` where there is no Next and no Pause. A line that has both is said in the second at a table
    with no keys. `moderated` comes before both, where some players have no device and a moderator acts for
    them. `many` comes before all, where there are too many `seats` to name. It counts them as `m`.
    A line that `opens_eyes` ends a time in which nobody can read a caption.

    A line can be shown as any other message, without its cuts and sounds.
    """

    is_spoken = True
    parts: "tuple[Line, ...]"
    # The line whose clips are played for words that have none, such as a pack's.
    stand_in: "Line | None" = None
    # A card's name, and the line that takes this one's place while the table has a clip of that name.
    if_named: "tuple[Text, Line] | None" = None
    # Whether it is said even while a moderator has the voice off.
    is_always_aloud = False

    def __init__(
        self,
        english: str,
        brief: str | None = None,
        *,
        phones: "Self | str | None" = None,
        no_keys: "Line | str | None" = None,
        moderated: "Line | str | None" = None,
        many: str | None = None,
        opens_eyes: bool = False,
        **more: Any,
    ) -> None:
        super().__init__(english, phones=phones, **more)
        self.brief = None if brief is None else Line(brief)
        self.no_keys = Line(no_keys) if isinstance(no_keys, str) else no_keys
        self.moderated = Line(moderated) if isinstance(moderated, str) else moderated
        self.many = None if many is None else Line(many)
        self.opens_eyes = opens_eyes
        # The keys that it names. They go by their labels until the narrator says otherwise.
        self.keys = tuple(name for name in _LABELS if f"{{{name}}}" in english)
        if self.keys:
            self.values = {name: _LABELS[name] for name in self.keys}

    def __add__(self, other: "Line") -> "Line":
        return SILENCE.but(parts=(*self.in_turn(), *other.in_turn()))

    def in_turn(self) -> "tuple[Line, ...]":
        """The single lines that were added up to make this one."""
        return self.parts or ((self,) if self else ())

    def in_words(self, name: str) -> Text:
        value = self.values[name]
        is_named = name in SEAT_VALUES and isinstance(value, str)
        if name not in SLOTS or is_named or isinstance(value, Message):
            return super().in_words(name)
        return sentences(*(piece.shown for piece in SLOTS[name].pieces(value)))

    def form(self, phones: bool, no_keys: bool, moderated: bool = False) -> "Line":
        """The form for a table, with this line's values."""
        if self.many is not None and len(seats := self.values["seats"]) > MOST_SEATS_NAMED:
            return self.many(m=len(seats))
        other = (self.no_keys if no_keys else None) or (self.phones if phones else None)
        other = self.moderated if moderated and self.moderated is not None else other
        return self.but(phones=None) if other is None else other(**self.values).form(phones, no_keys)

    def with_keys(self, names: KeyNames) -> "Line":
        return self(**{name: names[name] for name in self.keys}) if self.keys else self

    def forms(self) -> Iterator["Line"]:
        """This line, and all its other forms."""
        yield self
        for other in (self.brief, self.many, self.phones, self.no_keys, self.moderated):
            yield from () if other is None else other.forms()

    def as_label(self) -> "Line":
        """Without its last full stop, for a button."""
        *first, last = self.in_turn() or (self,)
        return SILENCE.but(parts=(*first, last.but(is_label=True)))


SILENCE = Line("")


def unrecorded(text: Text, stand_in: Line) -> Line:
    """Words that have no clip. They are the caption. Unless the table makes one, it says the stand-in."""
    return Line("{text}")(text=text).but(stand_in=stand_in)
