"""The boxed game's player aid."""

from controller.games.mercia.printed import rules_section
from controller.wording.printed import (
    KEYS,
    Aid,
    Printed,
    Section,
)
from engine.messages import Message

_RULES: Section = (
    Message("Mercia, with the boxed cards"),
    "edicts",
    [
        Message("You carry out your own cards. <b>Yes</b> ends your turn, and <b>No</b> opens the menu."),
        Message(
            "On counts 3, 4 and 5, <b>Yes</b> adds a counter to that track, and <b>No</b> takes one off."
        ),
        Message("<b>Hold both keys</b> to declare victory. You must be awake."),
    ],
)

PRINTED = Printed(
    aid=lambda cards: Aid((KEYS, [rules_section(cards), _RULES]), [_RULES]),
    why_no_cards="is played with the box's own cards. For ours, use --game mercia",
)
