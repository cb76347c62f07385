"""What the table says as Werewolf is dealt."""

from collections import Counter
from collections.abc import Mapping, Sequence

from controller.games.werewolf.slots import PackRole, role_in
from controller.wording.line import SILENCE, Line
from engine.werewolf.catalogue import Roles
from engine.werewolf.deck import FILLER

SHUFFLE = Line("Find these cards, and shuffle them: | {deck}.")
NOT_TAUGHT = Line("I have not been taught every card of this deck, so we will do without scanning.")
IN_THIS_GAME = Line("The cards in this game are: | {deck}.")

SHUFFLE_PLAYING_CARDS = Line("Take these from an ordinary pack of cards.")
STANDS_FOR = Line("{playing_card} | is {role}.")
ONE_PLAIN = Line("Add one black number card, for the Villager.")
PLAIN = Line("Add {n} black number cards, for the Villagers.")
MORE_PACKS = Line("One pack has too few of those, so use more packs.")
_PLAIN_IN_A_PACK = 18
SHUFFLE_THEM = Line("Remember what they stand for, and shuffle.")
IF_IT_IS_YOURS = Line("If that is your card, open your eyes.")
IF_ONE_IS_YOURS = Line("If you hold one of those, open your eyes.")
MAKE_YOURSELF_KNOWN = Line(
    "Hold {yes} and {no} together for a moment, so that I know you.", brief="Hold {yes} and {no} together."
)
EYES_CLOSED = Line("Now close your eyes.")
ONE_LEFT_OVER = Line("One card will be left over. | Put it aside, where nobody sees it.")
LEFT_OVER = Line("{n} cards will be left over. | Put them aside, where nobody sees them.")
NO_WOLF_DEALT = Line("Nobody has been dealt a wolf.")
WRONG_CLAIMS = Line(
    "[dawn] | Everyone, open your eyes. | Those who answered do not match the cards. | We will deal again.",
    opens_eyes=True,
)

TELL_YOUR_CARD = Line(
    "Now, in secret, find your card on your own screen, and choose it.",
    phones="Now, in secret, tell your phone which card you hold.",
    moderated="Now let the moderator see your card, and nobody else.",
)


def counted(deck: Sequence[str], roles: Roles) -> list[tuple[str | PackRole, int]]:
    """What fills `{deck}`, with the Villagers last."""
    counts = Counter(sorted(deck, key=lambda role: role == FILLER))
    return [(role_in(roles, role), count) for role, count in counts.items()]


def left_over(cards: int) -> Line:
    return SILENCE if not cards else ONE_LEFT_OVER if cards == 1 else LEFT_OVER(n=cards)


def standing_for(deck: Sequence[str], roles: Roles, cards: Mapping[str, Sequence[str]]) -> Line:
    """Which playing card stands for which role."""
    line = SILENCE
    for role in dict.fromkeys(role for role in deck if role != FILLER):
        line = sum((STANDS_FOR(playing_card=card, role=role_in(roles, role)) for card in cards[role]), line)
    if plain := deck.count(FILLER):
        line += ONE_PLAIN if plain == 1 else PLAIN(n=plain)
    return line + (MORE_PACKS if plain > _PLAIN_IN_A_PACK else SILENCE)


def calling(role: str | PackRole, cards: Sequence[str]) -> Line:
    """Wakes whoever holds one of these playing cards."""
    line = sum((STANDS_FOR(playing_card=card, role=role) for card in cards), SILENCE)
    return line + (IF_ONE_IS_YOURS if cards[1:] else IF_IT_IS_YOURS) + MAKE_YOURSELF_KNOWN
