"""Refusals that several rules share."""

from landnam.kernel.errors import Reason

CANNOT_PAY = Reason("cannot_pay", "You do not have the cards to pay for it.")
NOT_HELD = Reason("not_held", "You do not hold those cards.")
BANK_EMPTY = Reason("bank_empty", "The bank has none of that left.")
NO_PIECE = Reason("no_piece", "You have none of those pieces left.")
OCCUPIED = Reason("occupied", "That place is taken.")
SAME_PLACE = Reason("same_place", "It must go somewhere else.")
