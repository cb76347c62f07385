"""What the host is told when a part of the table cannot use the table's language."""

from engine.messages import Message

NO_VOICE = Message(
    "This language has no voice yet, so the table shows captions and plays chimes. "
    "To give it one, stop the table and run: {command}"
)
SOME_LINES_UNRECORDED = Message(
    "Some lines are not recorded in this language. To record them, stop the table and run: {command}"
)
NIGHTS_IN_ENGLISH = Message(
    "Players with closed eyes cannot read captions, so a called night is spoken in English."
)
ALL_IN_ENGLISH = Message("Not everybody has a screen for the captions, so the table speaks English.")
PODS_IN_ENGLISH = Message("Pods cannot draw the letters of this language, so they show English.")
