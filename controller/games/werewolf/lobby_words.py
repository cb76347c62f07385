"""What the table says of Werewolf before it is dealt: its options, and the briefing."""

from controller.wording.line import Words
from engine.werewolf.deck import PRESETS, Preset


def _preset(preset: Preset) -> Words:
    # "A Seer" is misheard.
    text = preset.text.replace("A Seer", "The Seer").replace("a Seer", "the Seer")
    return Words(f"The {preset.name.lower()} deck. | {text}")


TITLE = "Werewolf"
GAME_NAME = Words("Werewolf.")
DECK_NAME = Words("The cards for Werewolf.")
OPTIONS: dict[str, dict[str | float, Words]] = {
    "deck": {
        **{id: _preset(preset) for id, preset in PRESETS.items()},
        "*": Words("A deck of your own."),
    },
    "night": {
        "called": Words("At night, eyes close, and I call each role in turn."),
        "together": Words("At night, eyes stay open, and everyone picks at once."),
    },
    "vote": {
        "nominate": Words("By day, you accuse, second, and vote."),
        "point": Words("By day, you talk, and then everyone points at once."),
    },
    "reveal": {
        "hanged": Words("Those who die by day show their card."),
        "all": Words("All the dead show their card."),
        "none": Words("The dead keep their card hidden."),
    },
    "day_limit": {
        0: Words("A day has no time limit."),
        120: Words("A day has two minutes of talk."),
        180: Words("A day has three minutes of talk."),
        300: Words("A day has five minutes of talk."),
        480: Words("A day has eight minutes of talk."),
        "*": Words("A day has the time limit that you set."),
    },
    "first_kill": {
        "auto": Words("The wolves kill on the first night only if the seats are even."),
        "always": Words("The wolves always kill on the first night."),
        "never": Words("The wolves never kill on the first night."),
    },
    "call_dead_seer": {
        True: Words("The Seer is called until you all know that the Seer is dead."),
        False: Words("Once the Seer is dead, the Seer is not called."),
    },
    "poisoned_hunter_shoots": {
        True: Words("A Hunter who is poisoned still shoots."),
        False: Words("A Hunter who is poisoned cannot shoot."),
    },
    "witch_cures_herself": {
        True: Words("The Witch may cure herself."),
        False: Words("The Witch may not cure herself."),
    },
}
FEW_SEATS = Words("A warning: with so few of you, the wolves nearly always win. | Eight or more is better.")
TOGETHER_NEEDS_SCREENS = "A night together needs a pod or a phone at every seat."
ROLE_NEEDS_SCREENS = "The {name} needs a pod or a phone at every seat."

IN_SHORT = Words("Wolves kill by night. By day, you vote to hang them.")
SOME_WOLVES = Words("Some of you are werewolves, and the village does not know who.")
ONE_WOLF = Words("One of you is a werewolf, and the village does not know who.")
WOLVES = Words("{n} of you are werewolves, and the village does not know who.")
CALLED_NIGHTS = Words(
    "Each night, all eyes close, and the wolves wake to choose a victim. |"
    "Open your eyes only when I call your card."
)
NIGHTS_TOGETHER = Words(
    "Each night, the wolves choose a victim. |"
    "Eyes stay open, and everyone picks a name on their own screen. |"
    "If your card has nothing to do, you only pick whom you suspect. | So nobody can tell who is who."
)
SPECIAL_CARDS = Words("These special cards are in the game.")
WAKE_WITH_THE_PACK = Words("Every kind of wolf wakes when I call the werewolves.")
SEE_THE_PACKS_PICKS = Words(
    "Wolves see each other's picks on the names, and can change their own until the time is up. |"
    "If they still differ, I draw lots."
)
ADVICE = Words(
    "A word for whoever can find a wolf: |"
    "steer the village, but do not be found out, or you will be eaten next."
)
NOMINATING = Words(
    "Each day, you talk, and anyone may accuse another player. |"
    "If someone seconds it, the accused speaks, and you all vote. | More than half, and they hang."
)
POINTING = Words(
    "Each day, you talk. | When more than half of you are ready, everyone points at a player, or at nobody. |"
    "Whoever has the most votes hangs. A tie is voted on once more."
)
TIME_LIMIT = Words("The talk has a time limit, and I will warn you as it nears.")
SECRECY = Words("Never show your card or your screen. | The dead stay silent.")
WINNING = Words(
    "The village wins when no wolf is left. | The wolves win when they match the rest of you in number. |"
    "So lie, if you must. | I will always tell you what to do."
)
