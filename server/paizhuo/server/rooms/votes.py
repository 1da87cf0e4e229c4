"""The rules of the vote to dissolve a set. Times are seconds since 1970, as they are stored.

none --a proposal--> running --all agree, or its time is up--> passed
  ^                     |
  +--10 s-- failed <--a no
"""

from collections.abc import Iterable
from math import ceil

from msgspec.structs import replace

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store.sets import NOBODY, Vote

VOTE_SECONDS = 300  # then silence is a yes
AFTER_A_NO_SECONDS = 10


def is_running(vote: Vote) -> bool:
    return vote.proposer != NOBODY


def is_unanimous(vote: Vote, voters: Iterable[int]) -> bool:
    return all(position in vote.agreed for position in voters)


def proposed(vote: Vote, position: int, now: float) -> Vote:
    """A proposal is a yes, also to a vote that someone else has just started."""
    if is_running(vote):
        return answered(vote, position, True, now)
    if (wait := ceil(vote.until - now)) > 0:
        raise RefusedError(Code.TOO_SOON, f"a vote has just failed: wait {wait} s", seconds=wait)
    return Vote(position, (position,), until=now + VOTE_SECONDS)


def answered(vote: Vote, position: int, agrees: bool, now: float) -> Vote:
    """A yes may be taken back, even the proposer's."""
    if not is_running(vote):
        raise RefusedError(Code.NO_VOTE, "no vote is running")
    if not agrees:
        return Vote(refuser=position, until=now + AFTER_A_NO_SECONDS)
    return replace(vote, agreed=tuple(sorted({*vote.agreed, position})))
