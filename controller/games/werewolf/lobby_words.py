"""What the table says of Werewolf before it is dealt: its options, and the briefing."""

from controller.wording.line import Line
from engine.messages import Message

GAME_NAME = Line("Werewolf.")
DECK_NAME = Line("The cards for Werewolf.")
OPTION_TITLES = {
    "deck": Message("Deck"),
    "vote": Message("Vote"),
    "reveal": Message("Reveal"),
    "sheriff": Message("Sheriff"),
    "wolves_win": Message("Wolves win"),
    "day_limit": Message("Day limit"),
    "last_words": Message("Last words"),
    "ghosts": Message("Ghosts"),
    "first_kill": Message("First kill"),
    "call_dead_seer": Message("Call dead seer"),
    "poisoned_hunter_shoots": Message("Poisoned hunter shoots"),
    "witch_cures_herself": Message("Witch cures herself"),
}
OPTIONS: dict[str, dict[str | float, Line]] = {
    "deck": {
        # "A Seer" is misheard.
        "classic": Line("The classic deck. | The wolves and the Seer."),
        "starter": Line("The starter deck. | The Seer, a Doctor and a Hunter."),
        "potions": Line("The potions deck. | The Seer, a Witch, a Hunter and Cupid."),
        "turncoats": Line("The turncoats deck. | Roles that change sides or hide them."),
        "tribunal": Line("The tribunal deck. | Roles that sway the vote."),
        "disguises": Line("The disguises deck. | Roles that choose what they become."),
        "*": Line("A deck of your own."),
    },
    "night": {
        "called": Line("At night, eyes close, and I call each role in turn."),
        "together": Line("At night, eyes stay open, and everyone picks at once."),
    },
    "vote": {
        "nominate": Line("By day, you accuse, second, and vote."),
        "point": Line("By day, you talk, and then everyone points at once."),
    },
    "reveal": {
        "hanged": Line("Those who die by day show their card."),
        "all": Line("All the dead show their card."),
        "none": Line("The dead keep their card hidden."),
    },
    "sheriff": {
        False: Line("There is no Sheriff."),
        True: Line("You elect a Sheriff, who has one more vote."),
    },
    "wolves_win": {
        "half": Line("The wolves win when they are as many as everyone else."),
        "all": Line("The wolves win only when nobody outside their side is alive."),
    },
    "day_limit": {
        0: Line("A day has no time limit."),
        120: Line("A day has two minutes of talk."),
        180: Line("A day has three minutes of talk."),
        300: Line("A day has five minutes of talk."),
        480: Line("A day has eight minutes of talk."),
        "*": Line("A day has the time limit that you set."),
    },
    "last_words": {
        False: Line("The dead have no last words."),
        True: Line("Whoever dies may speak some last words."),
    },
    "ghosts": {
        "blind": Line("The dead see no more than the living."),
        "see": Line("The dead may look at every card and pick."),
    },
    "first_kill": {
        "auto": Line("The wolves kill on the first night only if the seats are even."),
        "always": Line("The wolves always kill on the first night."),
        "never": Line("The wolves never kill on the first night."),
    },
    "call_dead_seer": {
        True: Line("The Seer is called until you all know that the Seer is dead."),
        False: Line("Once the Seer is dead, the Seer is not called."),
    },
    "poisoned_hunter_shoots": {
        True: Line("A Hunter who is poisoned still shoots."),
        False: Line("A Hunter who is poisoned cannot shoot."),
    },
    "witch_cures_herself": {
        True: Line("The Witch may cure herself."),
        False: Line("The Witch may not cure herself."),
    },
}
FEW_SEATS = Line("A warning: with so few of you, the wolves nearly always win. | Eight or more is better.")

IN_SHORT = Line("Wolves kill by night. By day, you vote to hang them.")
SOME_WOLVES = Line("Some of you are werewolves, and the village does not know who.")
ONE_WOLF = Line("One of you is a werewolf, and the village does not know who.")
WOLVES = Line("{n} of you are werewolves, and the village does not know who.")
CALLED_NIGHTS = Line(
    "Each night, all eyes close, and the wolves wake to choose a victim. |"
    "Open your eyes only when I call you, or your card."
)
NIGHTS_TOGETHER = Line(
    "Each night, the wolves choose a victim. |"
    "Eyes stay open, and everyone picks a name on their own screen. |"
    "If your card has nothing to do, you only pick whom you suspect. | So nobody can tell who is who."
)
SPECIAL_CARDS = Line("These special cards are in the game.")
WAKE_WITH_THE_PACK = Line("Every kind of wolf wakes when I call the werewolves.")
SEE_THE_PACKS_PICKS = Line(
    "Wolves see each other's picks on the names, and can change their own until the time is up. |"
    "If they still differ, I draw lots."
)
ADVICE = Line(
    "A word for whoever can find a wolf: |"
    "steer the village, but do not be found out, or you will be eaten next."
)
NOMINATING = Line(
    "Each day, you talk, and anyone may accuse another player. |"
    "If someone seconds it, the accused speaks, and you all vote. | More than half, and they hang."
)
POINTING = Line(
    "Each day, you talk. | When more than half of you are ready, everyone points at a player, or at nobody. |"
    "Whoever has the most votes hangs. A tie is voted on once more."
)
TIME_LIMIT = Line("The talk has a time limit, and I will warn you as it nears.")
SECRECY = Line("Never show your card or your screen. | The dead stay silent.")
LAST_WORDS = Line("Whoever dies has a moment for last words, before they fall silent.")
GHOSTS_SEE = Line(
    "In this game, the dead may ask their own screen for every card and pick. |"
    "So never look at the screen of the dead."
)
WINNING = Line(
    "The village wins when no wolf is left. | The wolves win when they match the rest of you in number. |"
    "So lie, if you must. | I will always tell you what to do."
)
WINNING_WITH_ALL = Line(
    "The village wins when no wolf is left. | The wolves win only when nobody outside their side is alive. |"
    "A tied vote ends the day. | So lie, if you must. | I will always tell you what to do."
)
