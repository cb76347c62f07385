"""Werewolf's bots."""
