"""Wolves of Mercia, played with the cards from its box."""
