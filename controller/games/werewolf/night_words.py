"""What the table says at night in Werewolf, beside the roles' own calls."""

from controller.wording.line import Line

FIRST_NIGHT = Line("[dusk] | Night falls on the village.")
NIGHTS = (
    Line("[dusk] | The sun sinks behind the trees."),
    Line("[dusk] | Doors are barred, and candles go out."),
    Line("[dusk] | The moon climbs over the roofs."),
    Line("[dusk] | Mist rolls in from the marsh."),
    Line("[dusk] | The last lantern gutters."),
    Line("[dusk] | The dogs fall silent, one by one."),
)
STILL_NIGHT = Line("[dusk] | It is still night.")
CLOSE_EYES = Line("Everyone, close your eyes.")

AGREE = Line(
    "Each of you chooses. If you differ, I draw lots.", brief="", moderated=Line("You must agree.", brief="")
)
YES_OR_NOTHING = Line("Press {yes} to do it, or else press nothing.")
OR_NOTHING = Line("Or press nothing.")
SEE_YOUR_SCREEN = Line(
    "Look at your screen.", phones="Look at your phone.", moderated="Look at what the moderator shows you."
)

ROLL_CALL = Line("When I say your seat number, open your eyes. | Close them at the next.")
ROLL_CALL_BY_NAME = Line("When I call you, open your eyes. | Close them as I call the next.")
NUMBER = Line("{m}.")
DARK_IS_NO_NEWS = Line("If the ring is dark, the news is not for you.")
LOOK_AWAY = Line("Eyes closed.")
ALL_LOOK = Line(
    "There is news for some of you. | Everyone, open your eyes, and look only at your own screen.",
    phones="There is news for some of you. | Everyone, open your eyes, and look only at your own phone.",
    moderated="There is news for some of you. | Open your eyes only if the moderator taps your shoulder.",
)

EYES_DOWN = Line("Keep your eyes on your own screen.", phones="Keep your eyes on your own phone.")
ROUND = Line("Everyone, make your pick.")
ROUND_OF = {2: Line("Everyone, make two picks."), 3: Line("Everyone, make three picks.")}
NEXT_ROUND = Line("Next round.")
LONG_ROUND = Line("Everyone, make your picks.")

MORNINGS = (
    Line("[dawn] | The cock crows."),
    Line("[dawn] | Grey light creeps over the fields."),
    Line("[dawn] | The morning bell rings."),
    Line("[dawn] | The birds begin to sing."),
    Line("[dawn] | A cold sun comes up."),
)
OPEN_EYES = Line("Everyone, open your eyes.", opens_eyes=True)
LOOK_UP = Line("It is day.")


def nightfall(number: int) -> Line:
    return FIRST_NIGHT if number == 1 else NIGHTS[(number - 2) % len(NIGHTS)]


def morning(number: int, together: bool) -> Line:
    return MORNINGS[(number - 1) % len(MORNINGS)] + (LOOK_UP if together else OPEN_EYES)


def round_of(picks: int, first: bool) -> Line:
    line = ROUND if picks == 1 else ROUND_OF.get(picks, LONG_ROUND)
    return line if first else NEXT_ROUND + line
