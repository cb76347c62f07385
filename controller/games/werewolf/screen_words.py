"""Werewolf's words on screens and in the log. A row of a pod holds about 27 letters."""

from engine.messages import Message

BLURB = "Wolves hide among you. Find them by day, before they eat you by night. Start here."
OPTIONS = {
    "first_kill": ("First night's kill", "Whether the wolves kill on the first night."),
    "deck": ("Deck", "Which roles are dealt."),
    "night": ("Night", "Eyes closed and one call at a time, or everybody picks at once."),
    "vote": ("Voting", "Accuse, second and vote, or all point at once."),
    "reveal": ("Cards shown", "Whose card is shown when they die."),
    "day_limit": ("Time limit", "How long the village may talk each day."),
    "call_dead_seer": ("Dead Seer", "Whether a Seer who died unseen is still called."),
    "poisoned_hunter_shoots": ("Poisoned Hunter", "Whether a Hunter who is poisoned still shoots."),
    "witch_cures_herself": ("Witch's cure", "Whether the Witch may cure herself."),
}

# Cards and places.
ROLE = "Role"
WOLVES_WIN = "The werewolves win"
VILLAGE_WINS = "The village wins"
LOVERS_WIN = "The lovers win"
NOBODY_WINS = "Nobody wins"
WINS_ALONE = "The {name} wins"
WHY_VILLAGE = "No wolf is left alive."
WHY_WOLVES = "The wolves are as many as everyone else."
WHY_LOVERS = "They are the last two alive."
WHY_NOBODY = "Everybody is dead."
LOOKED = {True: "a wolf", False: "no wolf"}
READY = "ready"
VOTES_COUNT = "{n} votes"
AWAKE = "You are awake."
WAS_DEALT = "You were dealt the {name}."
SPOKEN_AS = "The table calls you {spoken}."
PICKED_TONIGHT = "Tonight {who} picked {target}."
PICKED_BY = "picked by {who}"
YOU = "you"
YOU_ARE_DEAD = "You are dead. Give nothing away."
YOU_HAVE_LEFT = "You have left this game."
THE_DECK = "Cards in this game"
COPIES = "{n} {plural}"
CLAIMS = "Claims"
WHICH_CARD = "Which card is yours?"
STANDS_FOR = "{name}: {cards}"
I_HOLD = "That is me"
MAKE_KNOWN = Message("If I called your card, hold Yes and No together.", phones="Only if I called your card:")

# The night.
NOBODY = "Nobody"
NO = "No"
YES = "Yes"
A_WOLF = "A wolf"
NO_WOLF = "No wolf"
NOTED = "Noted"
AND_WHO_ELSE = "And who else?"
TOO_LATE = "Too late"
PICK_LOST = "Time ran out before you answered “{title}” That pick is lost."
PICKS_LOST = "Time ran out. “{title}” takes {n} picks, so none of yours counts."
DECOY_LOST = "You made no pick in this round, but it was only cover."
PACK_AGREES = "The pack agrees."
PACK_DIFFERS = "The picks differ, so lots are drawn between {who}."
PACK_PICKED = "The pack picks {who}."
NOTHING_TO_DO = "There is nothing more for you to do in this turn."
NO_NEWS = "There is no news for you."
YOU_SUSPECT = "You suspect {who}."
FELLOW_WOLF = "{name}, wolf"
PICK_OF = "Pick {n} of {of}."
PICK_MADE = "All {of} of your picks are in. You may still change this one."
GO_TO_PICK = "See pick {n}"
ONLY_ROWS = "Choose {rows}."
ONLY_COVER = "This pick is only cover."
PICK_COUNTS = "This pick counts."
PICK_IS_SHARED = "The pack's picks are marked. If they differ, lots are drawn."
NIGHT_BEGINS = "Night is falling. Keep your eyes on your own screen."
NIGHT_OF_THE_DEAD = "You are out of this game. Look at nobody's screen, and give nothing away."

# The day.
MORNING_STATUS = "It is morning."
TALK_STATUS = "The village is talking. The dead stay silent."
TALK_TEXT = Message(
    "Talk it over. To accuse someone, hold Yes.", phones="Talk it over. Who is a wolf? Anyone may accuse."
)
ACCUSE_BUTTON = "Accuse"
ACCUSE_TITLE = Message("Accuse", phones="Whom do you accuse?")
ACCUSE_TEXT = Message("", phones="When you confirm, everybody is told.")
ACCUSING_STATUS = "{who} is choosing whom to accuse."
ACCUSED_STATUS = "{who} stands accused."
SECOND_TEXT = "{who} stands accused. Will you second it?"
SECOND_KEY = Message("second", phones="Second")
DEFEND_TEXT = "You stand accused. Speak for your life."
DEFEND_KEY = Message("done", phones="Done")
VOTE_TEXT = "Shall {who} hang?"
READY_TEXT = Message(
    "Talk it over. Hold Yes when you are ready to vote.",
    phones="Talk it over. The vote comes when more than half are ready.",
)
READY_BUTTON = "I am ready to vote"
READY_STATUS = "The village is talking. {ready} of {living} are ready to vote."
NOT_READY_BUTTON = "I am not ready after all"
BOTS_WAIT = "Somebody else is choosing."
POINT_TITLE = "Who hangs?"
POINT_AGAIN_TEXT = "The vote was tied. Another tie hangs nobody."
POINTING_STATUS = "The village is voting."
POINTED_STATUS = "The village is voting: {n} of {of} have chosen."
POINTER_STATUS = "{who} is voting."
LAST_ACT_STATUS = "{who} has one last act."

POWER_TITLE = "Use your card's power"
CLAIM_TITLE = "Make a claim"
POWER_OR_CLAIM_TITLE = "Use a power, or make a claim"
ASIDE_TEXT = Message(
    "Hold Yes and No together.", phones="Only you see the choices. Nothing happens until you confirm."
)
POWER_KEYS = "Both keys: your power."
CLAIM_KEYS = "Both keys: make a claim."
POWER_OR_CLAIM_KEYS = "Both keys: power, claim."
ASIDE_BUTTON = "See my choices"
SAY_TITLE = "What do you say?"
USE_POWER = "Use my power"
NO_POWER = "Your card has no power that you can use now."
FOUND_A_WOLF = "{name}: I found a wolf"
FOUND_NO_WOLF = "{name}: I found no wolf"
I_VOUCH = "I vouch for somebody"
WHOM = "Who is it?"
GO_BACK = "Never mind"

# The log.
LOG_DECK = "The cards are {cards}."
LOG_QUIET = "Nobody died in the night."
LOG_DEATHS = {
    "night": "{who} is found dead.",
    "vote": "{who} is hanged.",
    "grief": "{who} dies of grief.",
    "left": "{who} is out of the game.",
}
LOG_DEATH = "{who} is dead."
LOG_CARD = "Their card: {name}."
LOG_SHOWN = "{who} shows their card: {name}."
LOG_ACCUSES = "{who} accuses {other}."
LOG_SECONDS = "{who} seconds it."
LOG_LAPSED = "The accusation of {who} is dropped."
LOG_REPRIEVED = "{who} lives, and the day ends."
LOG_POINTED = "At {who}: {voters}."
LOG_NO_VOTES = "Nobody is pointed at."
MOST_POINTED_AT = "{who} has the most votes."
TIED = "It is a tie between {who}."
LOG_DAY_ENDS = "Nobody hangs today."
LOG_CLAIM = "{who} claims: {words}"
LOG_DEFENCE = "{who} pleads: {words}"

# Hints for a keyboard.
PICKS = {
    "wolves": "Choose your victim",
    "seer": "Choose whom to look at",
    "nominate": "Choose whom to accuse",
    "point": "Choose who should hang",
}
KEYS = {
    "second": "Press [Y] to second the accusation, or wait and let it drop.",
    "defend": "You stand accused. Say your piece, then press [Y].",
}
ACCUSE = "Who is a wolf? Hold [Y] for a second to accuse somebody, or wait for the others."
