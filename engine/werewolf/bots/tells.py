"""What a deed in public says about whoever does it."""

from typing import Final, NamedTuple


class Tell(NamedTuple):
    """How many times likelier a deed is than from a villager, when it is done by..."""

    partner: float  # a wolf, to another wolf
    prey: float  # a wolf, to anybody else
    exposed: float  # the Seer, to a wolf that they have seen
    cleared: float  # the Seer, to a player that they have cleared


# Rounded towards doubt, since people are less regular than bots. "With most" and "with few" compare a
# ballot with the others. A yes with most is the usual thing, and tells nothing.
TELLS: Final = {
    "opens the day": Tell(0.7, 1.1, 25.0, 0.05),
    "nominates": Tell(0.7, 1.1, 6.0, 0.05),
    "seconds": Tell(0.9, 1.0, 1.3, 0.05),
    "yes with few": Tell(0.8, 1.3, 2.0, 0.1),
    "no with most": Tell(1.1, 0.8, 0.1, 1.8),
    "no with few": Tell(2.0, 0.9, 0.05, 5.0),
    "points with most": Tell(0.8, 1.0, 2.0, 0.05),
    "points with few": Tell(0.8, 1.0, 12.0, 0.05),
    "vouches": Tell(2.0, 0.7, 0.05, 4.0),
    # What these say of a true Seer is in `seers`.
    "finds a wolf": Tell(0.2, 1.0, 1.0, 1.0),
    "finds no wolf": Tell(1.5, 1.0, 1.0, 1.0),
}
# Who votes for their own death, each against a villager: a wolf, and one who wins by hanging.
YES_TO_OWN_DEATH: Final = 3.0
YES_TO_OWN_WIN: Final = 60.0
# One who wins by hanging likes to be seen voting against the crowd.
MARTYR_DISSENTS: Final = 2.0
# Who says "I am the Seer", each against a villager: the Seer, a wolf of its own accord, a wolf who has been
# accused or named, and one who wins by hanging.
SEER_CLAIMS: Final = 150.0
WOLF_CLAIMS_SEER: Final = 15.0
CORNERED_WOLF_CLAIMS_SEER: Final = 70.0
MARTYR_CLAIMS_SEER: Final = 40.0
# For whoever is given the badge by a Sheriff whose card has been shown.
WOLFS_SUCCESSOR: Final = 1.3
VILLAGERS_SUCCESSOR: Final = 0.8
# A living Seer seldom lets a false claim pass.
LETS_A_CLAIM_PASS: Final = 0.4
# How often a wolf claims some other role with a power: of its own accord, and when accused or named.
WOLF_CLAIMS_ROLE: Final = 0.1
CORNERED_WOLF_CLAIMS_ROLE: Final = 0.6
# How much of the doubt about a player goes when the true holder of such a role vouches for them.
VOUCHED_FOR: Final = 0.9
# For such a claim once more make it than were dealt the card, and once the cards have shown it false.
DISPUTED: Final = 4.0
DISPROVED: Final = 15.0
