"""The lamps as a string of pixels on a WLED controller, over USB or the network."""
