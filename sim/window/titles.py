"""What the window calls each game."""

from controller.games.registry import kit_for


def title_of(game: str) -> str:
    kit = kit_for(game)
    return str(kit.guide.short_title or kit.title)
