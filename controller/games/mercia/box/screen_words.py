"""The words for the boxed game on a screen that shows the whole table."""

SHORT_TITLE = "Boxed Mercia"
BLURB = "You own the game, and friends are here. This laptop is the Game Master and the board."
KEYS = {
    "box-turn": "Seat {seat}: take your turn, then press [Y]. [N] opens the menu.",
    "box-ready": "Press [Y] when everybody is ready for the night.",
    "box-died": "Is there a death still to mark? [Y] for yes, [N] for no.",
    "box-tracks": "Are the tracks right? [Y] for yes, [N] to change one.",
}
# The same all night, so that nothing but the count and the tracks changes on a screen that all can see.
NIGHT = "On counts 3, 4 and 5, [Y] adds a counter and [N] takes one off. Hold both to declare victory."
