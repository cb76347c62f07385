"""Seats at bought handsets: Buzz! buzzers and gamepads.

Nothing tells two handsets of one model apart. So a seat has a device id of the table's own making, and
a press binds a handset to it. The binding lasts until the handset is unplugged, or the table stops.
"""
