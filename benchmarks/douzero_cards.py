"""How the douzero package names cards and seats.

Nothing here imports rlcard: its first import unzips files, and fails if two test workers race.
"""

from paizhuo import doudizhu

POSITIONS = ("landlord", "landlord_down", "landlord_up")
NUMBERS = dict(zip(doudizhu.RANKS, [*range(3, 15), 17, 20, 30], strict=True))
LETTERS = {number: letter for letter, number in NUMBERS.items()}


def numbers(cards: str | doudizhu.Move | None) -> list[int]:
    """Write cards as the douzero package does."""
    return [] if cards in (None, doudizhu.PASS) else [NUMBERS[letter] for letter in str(cards)]
