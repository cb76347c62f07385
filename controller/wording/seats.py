"""What the table says of how to use each kind of seat."""

from controller.wording.line import Line

RING_KEYS = Line(
    "Press {no} to move the light around the ring. | When it stands on the player you want, press {yes}.",
    brief="Press {no} to move the light, and {yes} to choose.",
)
PHONE_PICK = Line("Tap a name on your phone, and confirm it.", brief="Choose on your phone.")
SCREEN_KEYS = Line(
    "Choose on your screen. | On a pod, move with Left and Right, and press Yes.",
    brief="Choose on your screen.",
    phones=PHONE_PICK,
)
POINT_FOR_THE_MODERATOR = Line("Point, so that the moderator can see.", brief="")
OR_ON_A_SCREEN = Line("If you have a screen, choose there.", brief="")
ON_A_PHONE = Line("On a phone, use the button.", brief="")

TAP_NO = Line(
    "While you sleep, keep tapping your {no} key, so that nobody hears who is choosing.",
    brief="Keep tapping {no} while you sleep.",
)
TAP_LEFT = Line(
    "While you sleep, keep tapping your Left key, so that nobody hears who is choosing.",
    brief="Keep tapping Left while you sleep.",
)
DRUM = Line(
    "While you sleep, drum softly on the table, so that nobody hears who is choosing.",
    brief="Drum softly while you sleep.",
)
# Where the kinds of seat differ, each that is in use adds its own line to this.
TAP_ANYTHING = Line(
    "While you sleep, keep tapping, so that nobody hears who is choosing.",
    brief="Keep tapping while you sleep.",
)
NO_SCREEN_TAPS_NO = Line("If you have no screen, tap {no}.", brief="")
POD_TAPS_LEFT = Line("On a pod, tap Left.", brief="")
PHONE_TAPS_TABLE = Line("With a phone, tap the table.", brief="")
