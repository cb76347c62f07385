"""What the table says of how to use each kind of seat."""

from controller.wording.line import Line

RING_KEYS = Line(
    "Press {no} to move the light around the ring. | When it stands on the player you want, press {yes}.",
    brief="Press {no} to move the light, and {yes} to choose.",
)
SCREEN_KEYS = Line(
    "Choose on your screen. | On a pod, move with Left and Right, and press Yes.",
    brief="Choose on your screen.",
    phones=Line("Tap a name on your phone, and confirm it.", brief="Choose on your phone."),
)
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
TAP_ANYTHING = Line(
    "While you sleep, keep tapping, so that nobody hears who is choosing. |"
    "If you have no screen, tap {no}. On a pod, tap Left. With a phone, tap the table.",
    brief="Keep tapping while you sleep.",
    phones=Line(
        "While you sleep, drum softly on the table, so that nobody hears who is choosing.",
        brief="Drum softly while you sleep.",
    ),
)
