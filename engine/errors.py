"""What the engine raises."""

from engine.messages import Message


class BadInput(Exception):
    """Something a person gave us cannot be used. The message names the cause, and is shown as it is.

    Where a player may read it, it is a `Message`.
    """

    @property
    def message(self) -> Message:
        reason = self.args[0]
        return reason if isinstance(reason, Message) else Message(reason)


class Refused(BadInput):
    """A move that the rules do not allow now. The game is as it was."""


class GameFailed(Exception):
    """A rule or a card's code raised. This game object is dead; its last checkpoint is not.

    The message holds no secret. The cause does, so it must not be shown while the game runs.
    """
