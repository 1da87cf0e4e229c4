# One rule set in compiled form: it values rows and settles tables.

from libc.stdint cimport uint64_t

from paizhuo._ranking cimport CATEGORY_COUNT, Ranking
from paizhuo.thirteen._specials cimport SPECIAL_LEVELS


cdef enum:
    FRONT = 0
    MIDDLE = 1
    BACK = 2
    HAND_SIZE = 13
    MOST_SEATS = 4
    MOST_DUELS = 6


cdef struct RuleData:
    Ranking ranking
    int row_points[3][<int>CATEGORY_COUNT]
    int special_points[<int>SPECIAL_LEVELS]
    int specials_in_play  # a bit for each level
    int scoop_bonus
    int shot_multiplier
    int sweep_multiplier


cdef struct Seat:  # all zeros is a forfeit
    int rows[3]  # their values
    int special  # its level


cdef struct Duel:  # points are the first seat's
    int first
    int second
    int rows[3]
    int special
    int bonus
    bint shot
    bint sweep
    int points


cdef class Judge:
    cdef RuleData rules


cdef int special_level(const RuleData* rules, uint64_t hand) noexcept nogil

# Fills in one duel for every two seats, and each seat's score. Returns the number of duels.
cdef int settle(
    const RuleData* rules, const Seat* seats, int count, Duel* duels, int* scores
) noexcept nogil
