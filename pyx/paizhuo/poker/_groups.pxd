# The plan for _matchups.pxd: each player's combinations in groups of the same ranks.

from paizhuo.poker._spot cimport MOST_PLAYERS, Spot


cdef struct Groups:
    int* starts  # of each group in a player's combinations, and then their count
    int count
    int largest
    int patterns  # the most ways in which one group's hands hold a suit


cdef struct Matchups:
    const Spot* spot
    Groups groups[MOST_PLAYERS]
    int suit_count
    int suits[4]  # those of which the board can have three
    int likeness[4]  # the same for suits that the board and the dead cards do not tell apart


# Sorts and groups the combinations, so that no one group of each takes long. `starts` needs room
# for all the combinations, and one more for each player.
cdef void plan_matchups(Matchups* matchups, Spot* spot, int* starts) noexcept nogil

# The number of ways to take one group from each player.
cdef double group_choices(const Matchups* matchups) noexcept nogil

# Roughly how many nanoseconds all of them take.
cdef double matchups_cost(const Matchups* matchups) noexcept nogil
