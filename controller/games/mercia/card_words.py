"""The words for each of our cards and actions, in one row each. A pack's get words that fit anything."""

from typing import NamedTuple

from controller.wording import screens
from controller.wording.line import SILENCE, Line
from engine.messages import NOTHING, Message


class CardWords(NamedTuple):
    """`seat` acts, and `other` or `count` is what they chose. A row leaves out what does not apply."""

    # For the log and the recap. A pack may change the effect, so that is left to the lines that follow.
    deed: Message = NOTHING
    # By day: what is said, and then who must read their screen, once nothing has stopped the action.
    spoken: Line = SILENCE
    follow_up: Line = SILENCE
    # By night: its tile in the menu, about as long as a hunch's, and what those who are awake are told.
    tile: Message = NOTHING
    chose: Message = NOTHING
    # Why its holder has won, or shares a win.
    wins: Line = SILENCE
    rides: Line = SILENCE


# Every phone captions a line, so one that is meant for some players names them.
READ_RESULT = Line(
    "{seat}, | hold No to read what you learned.",
    phones="{seat}, | hold your card to read what you learned.",
    moderated="{seat}, | read what you learned.",
)
_READ_NEW_SECRET = Line(
    "{seat}, | hold No to read your new Secret.",
    phones="{seat}, | hold your card to read your new Secret.",
    moderated="{seat}, | read your new Secret.",
)
_BOTH_CHECK = Line(
    "{seats} | must hold No to check their Secrets.",
    phones="{seats} | must hold their cards to check their Secrets.",
    moderated="{seats} | must check their Secrets.",
)
_CURSE = CardWords(tile=Message("Curse a player"), chose=Message("{who} chose to curse {other}."))
_LOVE_WINS = Line("Five nights have passed, and love has outlived them.")

BY_DAY = {
    "douse": CardWords(Message("{seat} douses the fire."), Line("Water goes on the fire.")),
    "bishop": CardWords(Message("{seat} blesses {other}."), Line("The Bishop blesses | {seat}.")),
    "priest": CardWords(Message("{seat} prays over {other}."), Line("The Priest absolves | {seat}.")),
    "curfew": CardWords(
        Message("{seat} calls a Curfew on count {count}."), Line("The Noble orders a Curfew.")
    ),
    "arrest": CardWords(Message("{seat} orders the arrest of {other}."), Line("The Noble arrests | {seat}.")),
    "conscript": CardWords(Message("{seat} conscripts {other}."), Line("The Noble conscripts | {seat}.")),
    "clear-edicts": CardWords(
        Message("{seat} clears the Edicts."), Line("The Noble clears the Edicts, to use them again.")
    ),
    "knight": CardWords(
        Message("{seat} stands guard over {other}."), Line("The Knight stands guard over | {seat}.")
    ),
    "inquisitor": CardWords(
        Message("{seat} questions {other}."), Line("The Inquisitor questions | {seat}."), READ_RESULT
    ),
    "jailer": CardWords(
        Message("{seat} comes for {other}."), Line("The Jailer locks up | {seat}. | They cannot act tonight.")
    ),
    "artist": CardWords(Message("{seat} courts {other} as a patron."), Line("The Artist paints | {seat}.")),
    "scholar": CardWords(Message("{seat} studies {other}."), Line("The Scholar studies | {seat}.")),
    "merchant": CardWords(
        Message("{seat} does business with {other}."), Line("The Merchant has a gift for | {seat}.")
    ),
    "jester": CardWords(Message("{seat} readies a trick."), Line("The Jester readies a trick.")),
    "dissident": CardWords(Message("{seat} denounces {other}."), Line("The Dissident denounces | {seat}.")),
    "widow": CardWords(
        Message("{seat} reaches for the inactive Secret."),
        Line("The Widow's two Secrets change places."),
        _READ_NEW_SECRET,
    ),
    "lunatic": CardWords(
        Message("{seat} seizes {other}."), Line("The Lunatic shuffles Secrets with | {seat}."), _BOTH_CHECK
    ),
    "beggar": CardWords(
        Message("{seat} begs from {other}."), Line("The Beggar holds out a hand to | {seat}.")
    ),
    "barkeep": CardWords(
        Message("{seat} pours a drink for {other}."),
        Line("The Barkeep pours a drink for | {seat}."),
        READ_RESULT,
    ),
    "courtesan": CardWords(
        Message("{seat} chooses to watch count {count}."),
        Line("The Courtesan will be watching, on one count tonight."),
    ),
    "silver-dagger": CardWords(spoken=Line("The Silver Dagger is drawn on | {seat}.")),
    "bucket": CardWords(spoken=Line("The Bucket drowns the fire.")),
}
BY_NIGHT = {
    "lover": CardWords(wins=_LOVE_WINS, rides=Line("A Lover who is left alone wins with the Lonely Heart.")),
    "lonely-heart": CardWords(wins=_LOVE_WINS),
    "sweetheart": CardWords(
        Message("{seat} takes {other} for a sweetheart."),
        tile=Message("Take a sweetheart"),
        chose=Message("{who} chose to take {other} for a sweetheart."),
    ),
    "protect": CardWords(
        Message("{seat} watches over {other}."),
        tile=Message("Protect your love"),
        chose=Message("{who} chose to protect {other}."),
    ),
    "hierophant": CardWords(
        Message("{seat} examines {other}."),
        tile=Message("Examine a player"),
        chose=Message("{who} chose to examine {other}."),
        rides=Line("The Hierophant wins when the Cultists do."),
    ),
    "cultist": CardWords(
        Message("{seat} works at the Ritual."),
        tile=Message("Work at the Ritual"),
        chose=Message("{who} chose to work at the Ritual."),
        wins=Line("The third Ritual is complete."),
    ),
    "fugitive": CardWords(
        Message("{seat} runs."),
        tile=Message("Run for it"),
        chose=Message("{who} chose to run for it."),
        wins=Line("The Fugitive has taken a third step, and is gone."),
    ),
    "arsonist": CardWords(
        Message("{seat} sets a fire, and soaks the house of {other}."),
        tile=Message("Set a fire"),
        chose=Message("{who} chose to set a fire, and soak the house of {other}."),
        wins=Line("The fire has reached five, and the village burns."),
    ),
    "blackmailer": CardWords(
        Message("{seat} pries into the affairs of {other}."),
        tile=Message("Blackmail someone"),
        chose=Message("{who} chose to blackmail {other}."),
        rides=Line("A winner holds the Blackmail token."),
    ),
    "slayer": CardWords(
        Message("{seat} strikes at {other}."),
        tile=Message("Strike at the wolf"),
        chose=Message("{who} chose to strike at {other}."),
        wins=Line("The Slayer has found the Werewolf, and killed it."),
    ),
    "werewolf": CardWords(
        Message("{seat} hunts {other}."),
        tile=Message("Kill a player"),
        chose=Message("{who} chose to kill {other}."),
        wins=Line("Five nights have passed, the Werewolf lives, and nobody else has won."),
    ),
    "assassin": _CURSE._replace(
        deed=Message("{seat} marks {other}."), wins=Line("The Assassin's marks are dead: | {seats}.")
    ),
    "stab": CardWords(
        Message("{seat} stabs {other}."),
        tile=Message("Stab a mark"),
        chose=Message("{who} chose to stab {other}."),
    ),
    "martyr": CardWords(
        Message("{seat} offers to die for {other}."),
        tile=Message("Die for a victim"),
        chose=Message("{who} chose to die for {other}."),
        rides=Line("The Martyr died for a winner."),
    ),
    "grave-robber": CardWords(
        Message("{seat} opens the grave of {other}."),
        tile=Message("Open a grave"),
        chose=Message("{who} chose to open the grave of {other}."),
    ),
    "sinner": CardWords(
        Message("{seat} tempts {other}."),
        tile=Message("Trade Secrets"),
        chose=Message("{who} chose to trade Secrets with {other}."),
    ),
    "mark-of-the-wolf": _CURSE,
    "black-mass": CardWords(
        tile=Message("See a Secret"), chose=Message("{who} chose to see the Secret of {other}.")
    ),
    "vampiric-ring": CardWords(
        tile=Message("Give the Ring away"), chose=Message("{who} chose to pass the Ring to {other}.")
    ),
    "lantern": CardWords(
        tile=Message("Shine the Lantern"), chose=Message("{who} chose to shine the Lantern on {other}.")
    ),
    "phantom-of-heresy": CardWords(rides=Line("That Phantom wins when the Cultists do.")),
    "phantom-of-ashes": CardWords(rides=Line("That Phantom wins when the Arsonist does.")),
    "phantom-of-hunger": _CURSE._replace(rides=Line("That Phantom wins when the Werewolf does.")),
    "phantom-of-mercy": CardWords(
        tile=Message("Back a player"),
        chose=Message("{who} chose to back {other}."),
        rides=Line("That Phantom last chose a winner."),
    ),
}
# The deeds that have no `other` and no `count`.
WITHOUT_ARGUMENT = ("douse", "clear-edicts", "jester", "widow", "cultist", "fugitive")


def words_for(id: str) -> CardWords:
    """The row of a card or an action, which is empty if it has none."""
    return BY_DAY.get(id) or BY_NIGHT.get(id) or CardWords()


class Hunch(NamedTuple):
    """A decoy pick: its label in the menu, its question, its result, and what the recap says of it."""

    label: Message
    question: Message
    result: Message
    retold: Message


HUNCHES = {
    "suspect": Hunch(
        Message("suspect"),
        screens.SUSPECT,
        Message("You suspect {other}."),
        Message("{seat} suspects {others}."),
    ),
    "trust": Hunch(
        Message("trust"),
        Message("Trust whom?", phones="Whom do you trust?"),
        Message("You trust {other}."),
        Message("{seat} trusts {others}."),
    ),
    "tip": Hunch(
        Message("tip to win"),
        Message("Who will win?"),
        Message("You tip {other} to win."),
        Message("{seat} tips {others} to win."),
    ),
    "mourn": Hunch(
        Message("fear for"),
        Message("Who dies next?", phones="Who will die next?"),
        Message("You fear for {other}."),
        Message("{seat} fears for {others}."),
    ),
    "doubt": Hunch(
        Message("call a bluff"),
        Message("Who is bluffing?"),
        Message("You doubt {other}."),
        Message("{seat} calls the bluff of {others}."),
    ),
    "admire": Hunch(
        Message("admire"),
        Message("Who plays best?"),
        Message("You admire {other}."),
        Message("{seat} admires the play of {others}."),
    ),
}
