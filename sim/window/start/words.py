"""The words for the start screen's rows. A game has those for its own options."""

from engine.messages import Message, Text
from sim.window.words import YES

# The label and the line of help of each row that is no option of the game's.
ROWS = {
    "game": (
        Message("Game"),
        Message("Choose a game, and press Play. The table tells you the rest as you go."),
    ),
    "table": (
        Message("Table"),
        Message(
            "Buzzers and gamepads plug in, and buttons are soldered. Pods and phones have a private screen. "
            "At a mixed table, the kinds take turns from seat 1. All are simulated: for real ones, run "
            "wolfmoot host."
        ),
    ),
    "seats": (Message("Seats"), Message("Werewolf is best with eight or more.")),
    "humans": (
        Message("People"),
        Message("Bots take the other seats. Several people pass the laptop round, behind a curtain."),
    ),
    "names": (Message("Names"), Message("The table calls you by name, and keeps your score.")),
    "saved": (
        Message("Saved"),
        Message("Save this deck and its house rules under a name, or choose a saved one."),
    ),
    "role": (
        Message("Your role"),
        Message("You can choose it when you are the only person, and cards are dealt by hand."),
    ),
    "briefing": (
        Message("Briefing"),
        Message("A minute on how to play, and a practice. You can skip it as it runs."),
    ),
    "reader": (Message("Card reader"), Message("A PN532 plugs into USB. An RC522 is wired to a Pi's pins.")),
    "lamps": (
        Message("Lamps"),
        Message(
            "With no screen of your own, you choose on the lamps. A string plugs in, and any screen will do."
        ),
    ),
}
TABLES = {
    "buttons": Message("Buttons"),
    "buzzers": Message("Buzzers"),
    "gamepads": Message("Gamepads"),
    "pods": Message("Pods"),
    "phones": Message("Phones"),
    "pods,phones": Message("Pods and phones"),
    "buttons,pods,phones": Message("Buttons, pods, phones"),
    "buzzers,gamepads": Message("Buzzers and gamepads"),
    "buzzers,phones": Message("Buzzers and phones"),
}
_OWN = Message("Your own")
_VALUES = {
    "table": TABLES,
    "reader": {"rc522": Message("RC522"), "pn532": Message("PN532")},
    "lamps": {
        "wired": Message("Wired LEDs"),
        "strip": Message("A pixel string"),
        "screen": Message("A screen"),
    },
    "dealing": {
        "scan": Message("Scanned"),
        "table": Message("Dealt on the screens"),
        "playing-cards": Message("Playing cards"),
        "own-cards": Message("Told to your screen"),
        "menu": _OWN,
    },
    "night": {"called": Message("Called"), "together": Message("Together")},
    "pace": {
        "printed": Message("20 seconds a count"),
        "normal": Message("Normal"),
        "relaxed": Message("Relaxed"),
        "brisk": Message("Brisk"),
    },
}


def people(humans: int, bots: int) -> Message:
    if not bots:
        return Message("All {n} of us")(n=humans)
    alone = {
        0: Message("Nobody, and {n} bot", plural="Nobody, and {n} bots"),
        1: Message("You, and {n} bot", plural="You, and {n} bots"),
    }
    several = Message("{people} of us, and {n} bot", plural="{people} of us, and {n} bots")
    return alone.get(humans, several)(people=humans, n=bots)


def row_value(row: str, value: object) -> Text:
    if isinstance(value, bool):
        return YES if value else Message("No")
    if row == "deck" and "," in str(value):
        return _OWN
    if isinstance(value, int | float) and row == "pace":
        return Message("{seconds} seconds a count")(seconds=f"{value:g}")
    if isinstance(value, int | float):
        minutes, rest = divmod(round(value), 60)
        if rest:
            return Message("{n} second", plural="{n} seconds")(n=round(value))
        return Message("{n} minute", plural="{n} minutes")(n=minutes) if value else Message("No limit")
    return _VALUES.get(row, {}).get(str(value)) or Message(str(value).capitalize())
