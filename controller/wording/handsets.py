"""What the table says about buzzers and gamepads."""

from controller.wording.line import Line

# Where others have keys that are called Yes and No.
BUZZER_COLOURS = Line("On a buzzer, Yes is red, and No is blue.")
BUZZER_PICK = Line(
    "Press blue to move the light, or orange to go back. |When it stands on the player you want, press red.",
    brief="Blue and orange move the light. Red chooses.",
)
GAMEPAD_PICK = Line(
    "Move the light around the ring with left and right, or with {no}. |"
    "When it stands on the player you want, press {yes}.",
    brief="Press {no} to move the light, and {yes} to choose.",
)
PLUG_IN_BUZZERS = Line("I cannot find any buzzers. | Plug a set in.")
PLUG_IN_GAMEPADS = Line("I cannot find any gamepads. | Plug one in.")

# The host.
HOST_BY_BUZZER = Line("To be the host, hold down green on your buzzer.")
HOST_BY_GAMEPAD = Line(
    "To be the host, hold down a spare button on your gamepad. | It will be your Next key."
)
LEARN_PAUSE = Line("That is Next. | Now press another spare button, for Pause.")
NEW_HOST = Line("You are the host. | To pause a game, press {pause}. At night, hold it down.")
HOST_ENDS_SEATING = Line("When everyone has a seat, the host presses {next}.")

# Taking seats.
IN_TURN = Line("Going clockwise, take your seats, one at a time.")
JOIN_BY_BUZZER = Line("To sit with a buzzer, press red.")
JOIN_BY_GAMEPAD = Line("To sit with a gamepad, press the button that you want for Yes, and then one for No.")
LEARN_NO = Line("That is Yes. | Now press another button, for No.")
ONE_WILL_DO = Line("If you will all share one, take just one seat.")
START_AGAIN = Line("To start again, press {pause}.")

# Getting them back.
BUZZER_UNPLUGGED = Line(
    "A set of buzzers is unplugged. Plug it back in. | Or else, | {seat}, | hold down red on a spare buzzer."
)
GAMEPAD_UNPLUGGED = Line(
    "The gamepad at {seat} is unplugged. | Plug it back in, or hold down a button on a spare one."
)
CALL_BUZZER = Line("{seat}, | hold down red, until I thank you.")
CALL_GAMEPAD = Line("{seat}, | hold down the button that you use for Yes, until I thank you.")
THAT_IS_NO = Line(
    "On your gamepad, that button is No. | Hold down the other, or hold that one again to swap them."
)
GIVE_UP_SEATS = Line("If that player has gone, press {next}.")
SIT_AGAIN = Line("The numbers have changed, so everybody must take a seat again.")
NEXT_FOR_MENU = Line("For the menu, press {next} again.")
ONE_AT_A_TIME = Line("One at a time, please.")
NOT_THE_SAME = Line(
    "That is not the buzzer that this seat had. | If you are | {seat}, | hold down red again."
)
THANK_YOU = Line("Thank you, | {seat}.")
ALL_BACK = Line("Everyone has their seat back.")
CALL_SEATS_AGAIN = Line("Check who has which seat.")
