"""Play Werewolf in WebKit, in Firefox, and on Windows' Python under Wine.

See docs/maintainers/platforms.md.
"""
