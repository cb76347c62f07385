"""Whatever draws the screen models: the ring, and each kind of seat."""


class Presenter:
    def refresh(self) -> None:
        """The models may have changed."""

    def refresh_details(self) -> None:
        """Something has changed that keys and lamps cannot show, such as the caption or the log."""

    def put_away(self) -> None:
        """Eyes open or close, so whatever a player has called up must go."""

    def stop(self) -> None:
        """The drivers are about to be closed."""


class Presenters(list[Presenter]):
    """All of them. It is made first, so that each part that changes a screen can be handed it."""

    def refresh(self) -> None:
        for presenter in self:
            presenter.refresh()

    def refresh_details(self) -> None:
        for presenter in self:
            presenter.refresh_details()
