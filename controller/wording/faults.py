"""What the table says when a part fails: what happened, and what to do."""

from controller.wording.line import Line

READER_DEAF = Line(
    "[oops] | The card reader is not answering. Check its lead. |"
    "I will keep trying, or press {next} to go without it.",
    no_keys="[oops] | The card reader is not answering. Check its lead. |"
    "To go without it, choose Go on, on the host's page.",
)
READER_BACK = Line("The reader works again.")
POD_UNPLUGGED = Line(
    "The pod at {seat} is unplugged. | Plug it back in, or plug in a spare and press Yes on it. |"
    "For other choices, press {next}.",
    no_keys="The pod at {seat} is unplugged. | Plug it back in, or plug in a spare and press Yes on it. |"
    "The host's page has other choices.",
)
POD_BACK = Line("All the pods are back.")
SPEAKER_UNPLUGGED = Line(
    "The speaker is unplugged. | Plug it back in, or press {next} to go on without it.",
    no_keys="The speaker is unplugged. | Plug it back in, or choose Go on, on the host's page.",
)
SPEAKER_BACK = Line("The speaker was unplugged, and works again.")
NO_LAMPS = Line("This game needs the ring of lamps, and I have none.")
PLUG_IN_LAMPS = Line("Plug in the pixel string.")
LAMPS_FROM_THE_PAGE = Line("The host's page can show the lamps on a screen, or look for a pixel string.")
OTHER_CHOICES = Line("For other choices, press {next}.", no_keys="The host's page has other choices.")
LAMPS_BACK = Line("The lamps are ready.")
KEY_STUCK = Line("[oops] | The {key} key is stuck, | at {seat}. | Lift whatever is on it, or give it a tap.")
HOST_KEY_STUCK = Line("[oops] | The {key} key is stuck, | on the centre board. | Give it a tap.")
SOCKET_STUCK = Line("[oops] | The {key} key is stuck, | on the box in socket | {n}. | Give it a tap.")
DISK_FULL = Line(
    "[oops] | I cannot save: the disk is full, or failing. |"
    "We can play on, but keep the power on. I will keep trying."
)
SAVING_AGAIN = Line("The disk works again, and everything is saved.")
FILE_DAMAGED = Line(
    "[oops] | My file of saved games was damaged. | I have set it aside, and kept all that I could read."
)
RULE_FAILED = Line(
    "[oops] | Something went wrong in my rules. | The game is safe, and we go back to its last checkpoint."
)
FAILED_AGAIN = Line("It has gone wrong again. | You may try once more, undo a step, or end the game.")

NO_SOUND = "There is no sound device, so the table speaks in captions only. It will keep looking for one."
LOG_DISK_FULL = "The disk is full or failing. The game goes on in memory, and is saved as soon as it can be."
LOG_RULE_FAILED = (
    "A rule raised an error in game %d. When it is over, `wolfmoot recap --story` writes a report."
)
