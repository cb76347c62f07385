"""The games whose cards a pack can change, by id."""

from typing import Final

from engine.mercia.pack_format import CARD_PACKS
from engine.werewolf.pack_format import ROLE_PACKS

PACK_FORMATS: Final = {"werewolf": ROLE_PACKS, "mercia": CARD_PACKS}
