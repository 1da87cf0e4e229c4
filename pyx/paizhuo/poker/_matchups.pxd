# Exact equity, one deal of the hole cards at a time. It serves every game and number of players.
#
# A matchup's boards are counted by their ranks alone: at most 6,175 multisets, each weighted by
# the number of ways to deal it. Then each suit adds a correction: on the boards where it gives
# someone a flush, the result with suits less the result without. Only one suit can do so on a
# board, so the corrections add up. The first part depends only on the hands' ranks, and a
# correction also on which of their cards are of its suit. So combinations are grouped by ranks,
# and all matchups of one group from each player share that work.

from libc.stdint cimport int16_t, int64_t, uint8_t, uint16_t, uint64_t

from paizhuo._ranking cimport MULTISETS_OF_5
from paizhuo.poker._groups cimport Matchups
from paizhuo.poker._showdown cimport BLOCK, Counts, Showdowns
from paizhuo.poker._spot cimport MOST_PLAYERS, Combination, Tally


cdef enum:
    MOST_CORRECTIONS = 1024
    SLOTS = 4096
    MOST_SUITED = 1287  # sets of five ranks


cdef struct Draws:  # ways to deal some cards, by their ranks
    int count
    uint64_t keys[MULTISETS_OF_5]
    int16_t weights[MULTISETS_OF_5]


cdef struct Suited:  # ways to have so many cards of one suit on the board
    int count
    int players  # a bit for each who then has a flush
    uint16_t ranks[MOST_SUITED]
    uint64_t keys[MOST_SUITED]
    int16_t flushes[MOST_PLAYERS][MOST_SUITED]


cdef struct Correction:
    uint64_t pattern
    int slot
    double weight  # of the matchups that it has served
    Counts counts[MOST_PLAYERS]


cdef struct Workspace:
    Tally tally
    const Combination* first[MOST_PLAYERS]  # each player's group
    const Combination* end[MOST_PLAYERS]
    const Combination* held[MOST_PLAYERS]
    uint64_t left  # the live cards of each rank that no player holds, a nibble a rank
    double boards  # how many those make; 0 until the groups have had a matchup
    const int16_t* high[MOST_PLAYERS]  # by board, suits aside
    const int16_t* low[MOST_PLAYERS]
    Correction by_ranks
    int correction_count
    uint16_t slots[SLOTS]  # a hash table of corrections, counted from 1
    Showdowns block
    int16_t flushes[MOST_PLAYERS][BLOCK]
    uint16_t numbers[MULTISETS_OF_5]
    Draws draws
    Suited suited
    int16_t best[MOST_PLAYERS][2][MULTISETS_OF_5]  # what `high` and `low` point to in Omaha
    Correction corrections[MOST_CORRECTIONS]


cdef void count_matchups(
    const Matchups* matchups, int64_t start, int64_t stop, Workspace* work, Tally tally
) noexcept nogil
