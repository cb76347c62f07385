"""The receipts for each page's latest answers."""

from collections.abc import Callable

from controller.seats.phone_screens import PageReceipt
from controller.table.receipt import Receipt

# An answer is known again if it is among this many. A screen carries the receipts of the last few.
_KEPT = 32
_SHOWN = 3


class PhoneReceipts:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._by_client: dict[str, dict[int, Receipt]] = {}
        # The ids of the answers of a shared phone's earlier holders, which the next must not learn of.
        self._hidden: dict[str, set[int]] = {}

    def begin(self, client: str, id: int) -> Receipt | None:
        """A receipt for a new answer. For one that has come before, the old receipt is shown again."""
        receipts = self._by_client.setdefault(client, {})
        old = receipts.pop(id, None)
        self._hidden.get(client, set()).discard(id)
        receipts[id] = old or Receipt(self._on_change)
        if len(receipts) > _KEPT:
            del receipts[next(iter(receipts))]
        if old:
            self._on_change()
        return None if old else receipts[id]

    def shown(self, client: str) -> tuple[PageReceipt, ...]:
        receipts, hidden = self._by_client.get(client, {}), self._hidden.get(client, ())
        decided = [
            (id, it.outcome, it.text) for id, it in receipts.items() if it.outcome and id not in hidden
        ]
        return tuple(PageReceipt(*each) for each in decided[-_SHOWN:])

    def hide(self, client: str) -> None:
        """Each is shown again only if its answer is sent again."""
        self._hidden[client] = set(self._by_client.get(client, ()))

    def forget(self, client: str) -> None:
        self._hidden.pop(client, None)
        self._by_client.pop(client, None)
