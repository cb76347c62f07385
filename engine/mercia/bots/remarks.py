"""What a bot may say by day. No view comes in here, so no line can depend on the speaker's Secret."""

from typing import Final

from engine.events import Value
from engine.game import PASS, Question, Turn
from engine.messages import Message

# Said on choosing an action that asks nothing more in public.
_DEEDS: Final = {
    PASS: ("Nothing from me today.", "I'll watch and wait.", "Carry on without me.", "I'm still thinking."),
    "douse": ("Pass the water!", "Do I smell smoke?", "One pail, coming up.", "Mind the thatch!"),
    "bucket": ("Stand back, all of you!", "I knew this would come in useful.", "That's enough fire."),
    "clear-edicts": ("Fresh parchment, please.", "All is forgiven. For now.", "The old laws are repealed."),
    "jester": ("Go on, try me.", "I've something up my sleeve.", "Who wants to hear a joke?"),
    "widow": ("Time for a change of veil.", "I'm not the woman I was.", "He left me more than debts."),
    "courtesan": ("I shall be up late.", "I'm a very light sleeper.", "Don't mind me tonight."),
}
# Said on choosing whom or what it is for.
_AIMS: Final = {
    "bishop": ("Bless you, {seat}.", "Kneel, {seat}.", "You look in need of grace, {seat}."),
    "priest": ("Go in peace, {seat}.", "Anything to confess, {seat}?", "Be clean, {seat}."),
    "curfew": (
        "Nobody stirs on {count}.",
        "Doors barred on count {count}.",
        "Count {count} can stay in bed.",
    ),
    "arrest": ("Guards! {seat}.", "That will do, {seat}.", "Not another step, {seat}."),
    "conscript": ("Make yourself useful, {seat}.", "On your feet, {seat}.", "Mercia needs you, {seat}."),
    "knight": ("Get behind me, {seat}.", "Take my shield, {seat}.", "None shall touch {seat}."),
    "inquisitor": ("A few questions, {seat}.", "Look me in the eye, {seat}.", "The truth, {seat}."),
    "jailer": ("In you go, {seat}.", "I've a bed for you, {seat}.", "Sleep tight, {seat}."),
    "artist": ("Hold still, {seat}.", "{seat} has such taste.", "What a profile, {seat}!"),
    "scholar": ("{seat} bears study.", "Most curious, {seat}.", "I'm taking notes, {seat}."),
    "merchant": ("A bargain for {seat}.", "No refunds, {seat}.", "Just the thing for {seat}."),
    "dissident": ("Down with {seat}!", "Who's with me against {seat}?", "I've had enough of {seat}."),
    "medium": ("Are you there, {seat}?", "{seat} speaks through me.", "Knock once, {seat}."),
    "lunatic": ("Let's swap hats, {seat}!", "Am I you, {seat}?", "Dance with me, {seat}!"),
    "beggar": ("Spare anything, {seat}?", "You won't miss it, {seat}.", "Have a heart, {seat}."),
    "barkeep": ("On the house, {seat}.", "Late night, {seat}?", "Same again, {seat}?"),
    "silver-dagger": ("Let's see you, {seat}.", "It's only silver, {seat}.", "This may sting, {seat}."),
}
_TURNS: Final = ("Surely you meant {seat}!", "Look, over there: {seat}!", "The joke's on {seat}.")
_SHRUGS: Final = ("Oh, very well.", "I'll allow it.", "Do your worst.")


def lines(turn: Turn, question: Question, value: Value) -> list[Message]:
    """Lines to choose among. There are none for the night, a Phantom, a ballot or the Courtesan's count."""
    choices: tuple[str, ...] = ()
    if turn.kind == "response":
        choices = _SHRUGS if value == PASS else _TURNS
    elif turn.kind in ("day", "granted") and question.kind == "action":
        choices = _DEEDS.get(str(value), ())
    elif turn.kind in ("day", "granted") and isinstance(value, int):
        choices = _AIMS.get(question.action, ())
    return [Message(line)(seat=value, count=value) for line in choices]


def every_line() -> list[str]:
    """For the catalogue of messages."""
    return [line for lines in (*_DEEDS.values(), *_AIMS.values(), _TURNS, _SHRUGS) for line in lines]
