"""The speaker's volume, and the host's menu for it."""

from controller.moderating.parts import TableParts
from controller.table.prompt import spoken
from controller.wording import evening as words
from controller.wording.line import SILENCE

VOLUME_STEP = 15
# Never so soft that the menu itself cannot be heard.
SOFTEST = 10


def set_volume(parts: TableParts, by: int = 0) -> None:
    """The host's last change holds until the settings file names another volume."""
    setting = parts.settings.audio.volume
    kept = parts.store.recall("volume") or {}
    volume = kept["chosen"] if kept.get("setting") == setting else setting
    if by:
        volume = max(SOFTEST, min(100, volume + by))
        parts.store.remember("volume", {"chosen": volume, "setting": setting})
    parts.speaker.set_volume(volume)


async def change_volume(parts: TableParts) -> None:
    options, place = spoken(louder=words.LOUDER, softer=words.SOFTER, keep=words.KEEP_VOLUME), 0
    # Without keys the choices are not spoken, and the host would have nothing to judge by.
    intro = SILENCE if parts.narrator.host_keys else words.THIS_LOUD
    while (chosen := await parts.table.menu("volume", options, intro, place)) != "keep":
        set_volume(parts, VOLUME_STEP if chosen == "louder" else -VOLUME_STEP)
        place = int(chosen == "softer")
