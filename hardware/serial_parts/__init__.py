"""Bought parts on USB serial: finding them, and the lines to them. See also `reader` and `strip`."""
