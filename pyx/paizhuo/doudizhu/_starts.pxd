# Reading where a play starts: a whole deal, or any position.

from libc.stdint cimport uint64_t

from paizhuo.doudizhu._position cimport Position


# Both write each seat's real cards to `real`, or 0 if the hands are ranks.
cdef int read_deal(object hands, object kitty, Position* out, uint64_t* real) except -1
cdef int read_position(
    object hands, object turn, object last, object last_seat, Position* out, uint64_t* real
) except -1
