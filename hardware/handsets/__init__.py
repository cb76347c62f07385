"""Bought handsets: sets of Buzz! buzzers, gamepads and arcade encoders."""

import logging
import sys

from hardware.board import HandsetDriver
from hardware.handsets.driver import Warn

_log = logging.getLogger(__name__)


def usb_handsets(warn: Warn = _log.warning) -> list[HandsetDriver]:
    """The drivers for all that can be plugged into this computer."""
    from hardware.handsets.buzzers import Buzzers
    from hardware.handsets.hid import Hid

    if sys.platform == "linux":
        from hardware.handsets.event_nodes import EventNodes
        from hardware.handsets.gamepads import Gamepads

        return [Buzzers(Hid(), warn), Gamepads(EventNodes(), warn)]
    from hardware.handsets.sdl_gamepads import SdlGamepads

    return [Buzzers(Hid(), warn), SdlGamepads(warn)]
