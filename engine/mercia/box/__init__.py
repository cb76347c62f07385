"""Wolves of Mercia for owners of the box: the frame alone, with no card effect."""
