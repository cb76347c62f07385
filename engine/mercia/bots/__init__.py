"""Mercia's `smart` bots."""
