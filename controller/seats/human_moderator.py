"""The person who moderates, if there is one. A field here is a file format."""

import msgspec


class HumanModerator(msgspec.Struct):
    """Somebody who does not play, and has the moderator's page. It is stored with the evening's guests."""

    # Both are empty for one who has opened the link that the table printed.
    name: str = ""
    phone: str = ""
    # Whether they end each timed turn by hand, and whether the table speaks.
    stepping: bool = True
    voice: bool = True
    # The network addresses from which the page has been opened.
    addresses: list[str] = []
    # The phones of those devices, where the table knows them, for as long as they have no part in a game.
    phones: list[str] = []
