"""What the table says while Wolves of Mercia is set up, with or without the box."""

from controller.wording.line import Line
from engine.messages import Message

DEAL_VILLAGERS = Line(
    "Shuffle the Villager cards, and deal one to each player, face up. | Then press {next}.",
    no_keys="Shuffle the Villager cards, and deal one to each player, face up. | Then the host goes on.",
)
SCAN_VILLAGER = Line(
    "{seat}, scan your Villager. | Hold it on the reader until you hear the chime.",
    brief="{seat}, scan your Villager.",
)
WHICH_VILLAGER = Line("{seat}, | which Villager do you have?")
VILLAGER = Line("{villager}.")
PREVIOUS_SEAT = Line("Go back one seat, to mend a mistake.")
YOUR_VILLAGER = Message("Your Villager")
NO_ROOM_FOR_WIDOW = Line(
    "Your list of Secrets has none to spare for the Widow. | Leave her out, and deal again."
)
TAKE_SECRETS = Line("Now the Secrets. | Take the Werewolf, and {few} Cultists.")
TAKE_LOVERS = Line("Add both Lovers.")
TAKE_LONELY_HEART = Line("Add both Lovers, and the Lonely Heart.")
TAKE_OTHERS = Line(
    "Set the other Cultists and Misinformation aside. | From the rest, add {n} at random, unseen."
)
TAKE_LISTED = Line(
    "Set aside the other Cultists, and all that is not on your list. |"
    "From the rest, add {n} at random, unseen."
)
SHUFFLE = Line("Shuffle them.")
SHUFFLE_WITH_WIDOW = Line("Shuffle them. | The Widow takes the extra one, as her inactive Secret.")
SCAN_SECRET = Line("{seat}, scan your Secret. | Keep it face down.", brief="{seat}, scan your Secret.")
SCAN_INACTIVE = Line("{seat}, | now scan your inactive Secret.")
TELL_VILLAGER = Line(
    "Everyone, pick your Villager on your own screen.",
    moderated="Everyone, show your Villager to the moderator.",
)
SAME_VILLAGER = Line("More than one of you picked | {villager}. | Look again, | {seats}.")
PICKED_TWICE = Message(
    "Two have the {villager}", phones="{who} each picked the {villager}, and must look again."
)
TELL_SECRET = Line(
    "Everyone, pick your Secret on your own screen. | Let nobody see it.",
    moderated="Now let the moderator see your Secret, and nobody else.",
)
TELL_INACTIVE = Line(
    "{seat}, | now pick your inactive Secret.",
    moderated="{seat}, | now show the moderator your inactive Secret.",
)
GATHER_SECRETS = Line("Gather the Secrets, and we will deal them afresh.")
