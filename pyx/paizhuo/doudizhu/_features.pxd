# What the value network is told: a short list of the numbers of the facts that hold. A fact may be
# listed more than once. Changing any of this needs the network to be trained again.

from libc.stdint cimport uint16_t

from paizhuo.doudizhu._candidates cimport Candidate
from paizhuo.doudizhu._position cimport View


cdef enum:
    FEATURES = 1186
    MOST_FACTS = 128  # of both lists together


# Facts that are the same whichever move is made. Both functions return how many they wrote.
cdef int situation_facts(const View* view, uint16_t* out) noexcept nogil

# Facts about the hand and the table as the move leaves them.
cdef int move_facts(const View* view, const Candidate* candidate, uint16_t* out) noexcept nogil
