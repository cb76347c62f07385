"""Stories: games written as text, for rule tests and bug reports. `engine.story_runner` plays them."""
