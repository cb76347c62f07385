"""The words that go with a question in Wolves of Mercia: what a player needs to know to answer it."""

from engine.messages import Message

KEEP = Message("keep", phones="Keep it")
CHANGE = Message("change", phones="Change it")
HELD = "It stands unless you change it. Keep it, and no tap can undo it."
CHOOSE_OR_PASS = Message("", phones="This is your count. Choose an action, or pass.")
DO_NOTHING = "Pass: do nothing"
NOTHING_BUT_PASS = "There is nothing that you can do on this count."
TAKE_A_PHANTOM = Message(
    "", phones="Its effect and its goal replace your Secret's. Nobody is told which you take."
)
NO_PHANTOM = "Stay out of the game"
AIMED_AT_YOU = '{who} aims the {card} at you. It says: "{effect}"'
LET_IT_BE = "Let it be"
LET_IT_BE_HELP = "It stays on you"
VOTE = "{accuser} has called a vote. Shall {who} die? It takes more than half of the living."
COUNT_OF = "It is the count of {cards}."

TRACK_AT = "The {name} track is at {value} of {length}."
NEXT_RITUAL = "Ritual {number} is next."
MARKS = "Your marks are {who}."
ONE_MARK = "Your mark is {who}."
MARK_DEAD = "{who} is dead."
MARK_DOWN = "{who} is struck down."
MUST_PICK_CURSED = "You must pick somebody who is Cursed."
USES_ESCAPE = "A Day action targeted you today, so this uses up an escape."
HOLDS_BLACKMAIL = "{who} holds the Blackmail token."
ITS_GOAL = 'Its goal is: "{goal}"'
GOAL_ELSEWHERE = "Its goal is in the list of cards."
# What a card remembers, by the name that it has for it.
REMEMBERED = {
    "sweetheart": "Your sweetheart is {who}.",
    "soaked": "You last soaked the house of {who}.",
    "saved": "You died for {who}.",
    "slain": "You slew {who}.",
    "chosen": "You last chose {who}.",
}
REMEMBERED_AS = "This card remembers {who} as its {name}."
SPENT = {
    "protect": "You have used your protection.",
    "escape": "You have used an escape.",
    "find": "You have been rewarded for finding a Cultist.",
}

# A night together. A decoy's words are about as long as those of a real pick.
WHAT_TO_DO = "What will you do?"
ACT_OR_PASS = "Act, or pass: a hunch takes the place of your action."
WITH_YOU = "With you: {who}."
SOME_WITH_YOU = "With you: {n} more."
NOT_YOUR_COUNT = "Your count is not in this round, so play a hunch."
NO_ACTION = "You have no action that you can use now, so play a hunch."
KILLED = "You were struck down, so play a hunch. Dawn will tell whether you live."
# A hunch's tile and its help: beside an action, and where there is none.
HUNCH_TO_PASS = (
    "Pass: {hunch}",
    Message("You give up your action.", phones="You pass: this hunch takes the place of your action."),
)
ONLY_A_HUNCH = (
    "Hunch: {hunch}",
    Message("A hunch is only cover.", phones="A hunch is only cover, and changes nothing."),
)
CANNOT_CHANGE = "You have looked, so this pick is final."
DECOY = "This pick is a decoy. It changes nothing, and only hides who acts."
FOR_REAL = "This pick is for real, and is not a decoy."
ONLY = "You can pick only {who}."
GUESS = Message("Any deaths?", phones="Will anyone be found dead?")
PICK_BEFORE = "Previous pick"
