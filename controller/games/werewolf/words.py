"""What the table says by day in Werewolf. "The Seer" keeps its article: bare, the word is misheard."""

from controller.games.werewolf import slots  # noqa: F401  (adds the slots that these lines use)
from controller.wording.line import Words

# How to pick a player, by day or by night.
RING_KEYS = Words(
    "Press No to move the light around the ring. | When it stands on the player you want, press Yes.",
    brief="Press No to move the light, and Yes to choose.",
)
SCREEN_KEYS = Words(
    "Choose on your screen. | On a pod, move with Left and Right, and press Yes.",
    brief="Choose on your screen.",
    phones=Words("Tap a name on your phone, and confirm it.", brief="Choose on your phone."),
)
OR_ON_A_SCREEN = Words("If you have a screen, choose there.", brief="")

# Deaths. A line for a night's victim must fit any cause, and any number of others.
NOBODY_DIED = Words("There are paw prints in the lane, but nobody has died.")
NOBODY_HUNTED = Words("The wolves have not hunted yet, and nobody has died.")
FOUND = tuple(
    Words(f"{scene} | {{seat}} is dead.")
    for scene in (
        "A cottage gate is broken.",
        "One chimney gives no smoke.",
        "There is blood on the snow.",
        "A door swings open in the wind.",
        "The milk stands sour on one doorstep.",
        "Crows have gathered by the mill.",
        "A lantern still burns in an empty lane.",
        "One bed has not been slept in.",
        "A dog whines at a shuttered house.",
        "A single boot lies by the well.",
        "The baker knocks, and nobody comes.",
        "A torn cloak hangs on the hedge.",
        "Last night's supper is cold on the table.",
        "The sheep have strayed, with nobody to mind them.",
        "Footprints lead into the wood, and none lead back.",
        "The gravedigger is up early.",
    )
)
HANGED = (
    Words("[knell] | The village has spoken. | {seat} is hanged."),
    Words("[knell] | The rope is thrown over the old oak. | {seat} is hanged."),
    Words("[knell] | The crowd falls quiet. | {seat} is hanged."),
    Words("[knell] | There are no more words to say. | {seat} is hanged."),
    Words("[knell] | The gallows creak. | {seat} is hanged."),
    Words("[knell] | Nobody meets anybody's eye. | {seat} is hanged."),
)
GRIEF = Words("A heart breaks. | {seat} has lost their love, and dies of grief.")
FALLS = Words("[knell] | {seat} is dead.")
LEFT = Words("{seat} has left the village.")
LEAVES_AT_MORNING = Words("{seat} has left the village. | The night goes on.")
THEY_WERE = Words("They were {role}.")
STAY_SILENT = Words("Their card stays hidden, and they speak no more.", brief="")
CARD_HIDDEN = Words("Their card stays hidden.")
WAS = Words("{seat} | was {role}.")
IS = Words("{seat} | is {role}.")

# Powers and claims.
SHOWS_CARD = Words("{seat} shows their card. | They are {role}.")
REPRIEVED = Words("The rope is put away. | {seat} lives, and the day is over.")
LAST_ACT = Words("{seat}, | your card gives you one last act.")
LETS_IT_PASS = Words("{seat} | lets the chance go.")
CHECK_YOUR_CARD = Words(
    "A bite may have changed one of you. | Everyone, look at your card again. |"
    "Hold No to see it, then press Yes.",
    phones="A bite may have changed one of you. | Everyone, look at your card again, and tap Ready.",
)
POWER_HINT = Words(
    "If your card has a power by day, hold Yes and No together to use it.",
    brief="",
    phones=Words("If your card has a power by day, you can use it on your phone.", brief=""),
)
CLAIM_HINT = Words(
    "The bots cannot hear you. | To tell them who you are, or what you know, hold Yes and No together.",
    brief="",
    phones=Words("The bots cannot hear you. | To tell them something, make a claim on your phone.", brief=""),
)
CLAIMS_TO_BE = Words("{seat} | claims to be | {role}.")
NAMES_A_WOLF = Words("They say that | {other} | is a wolf.")
CLEARS = Words("They say that | {other} | is no wolf.")
VOUCHES = Words("{seat} vouches for | {other}.")
SWEARS = Words("{seat} | swears to be no wolf.")
# The spoken menu of claims, for a seat with no screen.
WHAT_DO_YOU_SAY = Words("{seat}, | what do you say?")
USE_POWER = Words("I use the power of my card.")
I_AM = Words("I am | {role}.")
FOUND_A_WOLF = Words("And I have found a wolf.")
FOUND_NO_WOLF = Words("And I have found somebody innocent.")
I_VOUCH = Words("I vouch for somebody.")
NEVER_MIND = Words("Never mind.")
WHOM = Words("Who is it?")
THINK_AGAIN = Words("To think again, press nothing.", brief="", phones="")

# The talk.
TALK = Words(
    "Now talk. Who is a wolf? | To accuse someone, hold your Yes key down.",
    brief="Talk it over. | Hold Yes to accuse.",
    phones=Words("Now talk. Who is a wolf? | To accuse someone, tap Accuse.", brief="Talk it over."),
)
TALK_THEN_POINT = Words(
    "Now talk. Who is a wolf? | When you are ready to vote, hold your Yes key down.",
    brief="Talk it over. | Hold Yes when you are ready to vote.",
    phones=Words(
        "Now talk. Who is a wolf? | Tell your phone when you are ready to vote.", brief="Talk it over."
    ),
)
REMINDERS = (
    Words("The day wears on, and a wolf is still among you."),
    Words("Who has said the least today? Ask them what they think."),
    Words("The shadows are growing longer."),
    Words("Go round the table, and each name the one whom you trust the least."),
    Words("The wolves are happy to let you talk until dark."),
    Words("Who is a little too eager to agree?"),
    Words("You will never be certain. Act on a hunch."),
    Words("Somebody here has lied to you today."),
    Words("Supper is getting cold."),
    Words("Whom would you kill, if you were a wolf? And who has not been killed?"),
    Words("Even the crows are getting restless."),
    Words("A wrong guess still shows you who voted for it."),
)
HOW_TO_ACCUSE = Words("Hold Yes to accuse.", phones="Tap Accuse when you have a name.")
HOW_TO_BE_READY = Words(
    "Hold Yes when you are ready to vote.", phones="Tell your phone when you are ready to vote."
)
HOLD_LONGER = Words("Keep Yes held down for a whole second.")
IS_READY = Words("{seat} is ready.")
IS_NOT_READY = Words("{seat} | is not ready after all.")
# By the seconds that are left.
TIME_LEFT = {60: Words("One minute of talk is left."), 15: Words("Fifteen seconds.")}
TIME_IS_UP = Words("Time is up.")
DAY_ENDS = Words("Nobody hangs today.")

# An accusation.
ACCUSER_CHOOSES = Words("{seat}, | whom do you accuse?")
NO_ACCUSATION = Words("No accusation, then. Talk on.")
OTHERS_FIRST = Words("{seat}, | let somebody else accuse first.")
ACCUSES = Words("{seat} accuses | {other}.")
WHO_SECONDS = Words(
    "Will anyone second that? If you will, press Yes.",
    brief="Press Yes to second.",
    phones=Words("Will anyone second that? If you will, tap Second.", brief="Will anyone second that?"),
)
SECONDS = Words("{seat} seconds it.")
LAPSED = Words("The accusation is dropped.")
DEFEND = Words(
    "{seat}, speak for your life. | Press Yes when you have finished.",
    brief="{seat}, speak for your life. | Press Yes when you are done.",
    phones=Words(
        "{seat}, speak for your life. | Tap Done when you have finished.",
        brief="{seat}, speak for your life.",
    ),
)
BOT_DEFENDS = Words("{seat}, speak for your life.")
VOTE = Words(
    "Shall {seat} hang? | Everyone alive votes now: Yes to hang, No to spare. |"
    "Your lamp lights when I have your vote.",
    brief="Shall {seat} hang? | Vote Yes, or No.",
    phones=Words(
        "Shall {seat} hang? | Everyone alive votes now: Yes to hang, No to spare.",
        brief="Shall {seat} hang? | Vote Yes, or No.",
    ),
)

# Pointing.
POINT = Words("Time to vote. | Everyone, point at the one who should hang, or at nobody.")
POINT_AGAIN = Words("Point again, at one of those, or at nobody. | Another tie hangs nobody.")
IN_TURN = Words("You will point in turn. | To point at nobody, press nothing.", brief="")
YOUR_POINT = Words("{seat}, | your vote.")
POINTS_AT = Words("{seat} points at | {other}.")
POINTS_AT_NOBODY = Words("{seat} points at nobody.")
HAS_A_VOTE = Words("{seat} | has one vote.")
HAS_VOTES = Words("{seat} | has {n} votes.")
NO_VOTES = Words("Nobody is pointed at.")
TIE = Words("It is a tie between | {seats}.")

# Undoing and resuming.
UNDO_ACCUSATION = Words("Take back the accusation of | {seat}.")
UNDO_POINTING = Words("Take back the last vote.")
UNDO_POWER = Words("Take back the power that was used by | {seat}.")
CARD_WAS_SEEN = Words("You have all been told the card of | {seats}, | and I cannot take that back.")
HAS_ACCUSED = Words("{seat} has accused | {other}.")
HAS_SECONDED = Words("{seat} has seconded it.")
CAME_TO_NOTHING = Words("That came to nothing.")

# The end.
VILLAGE_WINS = Words("The last wolf is dead, and the village can sleep again. | The village wins!")
WOLVES_WIN = Words("[howl] | Too few are left to bar the doors. | The werewolves win!")
LOVERS_WIN = Words("Only two are left, and they have eyes only for each other. | The lovers win!")
NOBODY_WINS = Words("The village is empty, and the wind blows through it. | Nobody wins.")
ALSO_WINS = Words("The win is shared by | {seats}.")
EVERY_CARD = Words("The wolves were | {seats}.")
THE_ONE_WOLF = Words("The wolf was | {seat}.")
THE_LOVERS = Words("The lovers were | {seats}.")
THE_REST = Words("Everyone else was a villager.")
