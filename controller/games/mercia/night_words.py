"""What a screen says of a night in Wolves of Mercia: a seat's choices, its hunches, and what it found out."""

from typing import NamedTuple

from engine.messages import Message

# What each action comes to, as we ship it. A pack's gets words that fit anything.
CHOICES = {
    "sweetheart": "take {} for a sweetheart",
    "protect": "protect {}",
    "hierophant": "examine {}",
    "cultist": "work at the Ritual",
    "fugitive": "run for it",
    "arsonist": "set a fire, and soak the house of {}",
    "blackmailer": "blackmail {}",
    "slayer": "strike at {}",
    "werewolf": "kill {}",
    "assassin": "curse {}",
    "stab": "stab {}",
    "martyr": "die for {}",
    "grave-robber": "open the grave of {}",
    "sinner": "trade Secrets with {}",
    "mark-of-the-wolf": "curse {}",
    "black-mass": "see the Secret of {}",
    "vampiric-ring": "pass the Ring to {}",
    "lantern": "shine the Lantern on {}",
    "phantom-of-mercy": "back {}",
    "phantom-of-hunger": "curse {}",
}
# Their tiles in a menu, each about as long as a hunch's. A pack's action goes by its name.
VERBS = {
    "sweetheart": "Take a sweetheart",
    "protect": "Protect your love",
    "hierophant": "Examine a player",
    "cultist": "Work at the Ritual",
    "fugitive": "Run for it",
    "arsonist": "Set a fire",
    "blackmailer": "Blackmail someone",
    "slayer": "Strike at the wolf",
    "werewolf": "Kill a player",
    "assassin": "Curse a player",
    "stab": "Stab a mark",
    "martyr": "Die for a victim",
    "grave-robber": "Open a grave",
    "sinner": "Trade Secrets",
    "mark-of-the-wolf": "Curse a player",
    "black-mass": "See a Secret",
    "vampiric-ring": "Give the Ring away",
    "lantern": "Shine the Lantern",
    "phantom-of-mercy": "Back a player",
    "phantom-of-hunger": "Curse a player",
}
GRAVE_ANSWERS = {"yes": "take the Secret of {}", "no": "leave {} their Secret"}
USE = "use the {card}"
USE_WITH = "use the {card}, and picked {what}"
PASS = "take no action"
YOU = "You"
CHOSE = "{who} chose to {what}."

HELD = "You saw that {who} held {card}."
MISLED = "You looked at {who}, and saw only Misinformation."
LEARNED = "{who} {fact}."
DATED = "{phase}: {sight}"
ABSORBED = "The Shield stopped you."
FIZZLED = "Your action came to nothing."
NOW_HOLD = "Your Secret was {was}, and is now {card}."
NEW_SECRET = "This Secret is new to you: you held {was} before."
WITH_YOU = "You share count {count} with {who}."
WATCHED_BY = "{who} watches your count."
WATCHING = "You watch count {count}, and see {who}."
WATCHING_NOBODY = "You watch count {count}, and see nobody."
NOBODY_ELSE = "Nobody else is awake."

# A death can be undone until dawn. These say so whatever was dealt, and so give no Martyr away.
FOUND_KILLED = "Tonight {who} {was} struck down, but only dawn will tell who is dead."
KILLED = "You were struck down before you could act. Dawn will tell whether you live."
KILLED_CALLED = "You were struck down, and cannot act. Close your eyes. Dawn will tell whether you live."
DIED_OF_IT = "You were struck down for it. Dawn will tell whether you live."
SAVED = "You were killed in the night, but were brought back to life."

NO_CHOICE = "Time ran out before you had chosen, so you took no action."
# A view does not tell whether the time ran out, or the seat had nothing that it could use.
DID_NOT_ACT = "You took no action on your count."
HALF_CHOSEN = 'Time ran out at "{question}", so you took no action.'
UNANSWERED = 'Time ran out at "{question}", so nothing more came of it.'
LOST_EARLIER = "Earlier tonight: {loss}"
NO_HUNCH = "You played no hunch in this round. It was only cover."
HUNCH_DONE = "{hunch} That is only a hunch, and changes nothing."
CLOSE_EYES = "Close your eyes."


class Hunch(NamedTuple):
    """A decoy pick: its line in the menu, its question, its result, and what the recap says of it."""

    label: str
    question: str
    result: str
    retold: str


HUNCHES = {
    "suspect": Hunch(
        "suspect",
        Message("Suspect whom?", phones="Whom do you suspect?"),
        "You suspect {who}.",
        "{} suspects {}.",
    ),
    "trust": Hunch(
        "trust", Message("Trust whom?", phones="Whom do you trust?"), "You trust {who}.", "{} trusts {}."
    ),
    "tip": Hunch("tip to win", "Who will win?", "You tip {who} to win.", "{} tips {} to win."),
    "mourn": Hunch(
        "fear for",
        Message("Who dies next?", phones="Who will die next?"),
        "You fear for {who}.",
        "{} fears for {}.",
    ),
    "doubt": Hunch("call a bluff", "Who is bluffing?", "You doubt {who}.", "{} calls the bluff of {}."),
    "admire": Hunch("admire", "Who plays best?", "You admire {who}.", "{} admires the play of {}."),
}
