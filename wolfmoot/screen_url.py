"""Tells the browser on the Pi's own screen where its page is."""

import logging
import os
import tempfile
from pathlib import Path

from hardware.errors import cause_of
from hardware.phones.driver import Phones

FILE_NAME = "screen-url"

log = logging.getLogger(__name__)


class ScreenUrl:
    """The address ends in the host's token, so only this user may read the file."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._written = ""

    def update(self, phones: Phones) -> None:
        url = phones.local_address + phones.ring_path
        if url == self._written or not phones.is_listening:
            return
        try:
            with tempfile.NamedTemporaryFile("w", dir=self._path.parent, delete=False) as new:
                print(url, file=new)
            os.replace(new.name, self._path)
        except OSError as error:
            log.warning("The screen may stay blank: %s cannot be written: %s.", self._path, cause_of(error))
        else:
            self._written = url
