"""Where the table waits until a write is on the disk, before the room learns of what follows from it.

So nobody sees or hears a change that a power cut would take back. Speech by day, receipts, and pages between
games come through here unasked. During play, a flow asks before it shows a result, since only the flow knows
whether a delay could give a secret away.
"""

from collections import deque
from collections.abc import Callable

from controller.storage import Store


class Outbox:
    """A commit that has failed counts as ended, since the table plays on without its disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: deque[Callable[[], None]] = deque()

    async def wait_for_commit(self) -> None:
        """Of all that has been written so far. It does not yield if there is nothing to wait for."""
        await self._store.saved()

    def after_commit(self, then: Callable[[], object]) -> None:
        self._store.when_saved(then)

    def after_secret_commit(self, then: Callable[[], object]) -> None:
        """For what one seat alone is to see of a write that nothing else waits for."""
        self._store.when_saved(then, secrets_too=True)

    def send(self, screens: Callable[[], None], at_once: bool) -> None:
        """Screens go out in order, so those that are sent `at_once` take any that are held along."""
        self._held.append(screens)
        if at_once:
            self._release(screens)
        else:
            self.after_commit(lambda: self._release(screens))

    def _release(self, last: Callable[[], None]) -> None:
        while last in self._held:
            self._held.popleft()()
