# What each two hole ranks make with the ranks of each board. Every equity kernel reads these.

from libc.stdint cimport int16_t, uint16_t

from paizhuo._ranking cimport MULTISETS_OF_5
from paizhuo.poker._values cimport RANK_PAIRS, Rules


cdef enum:
    CATEGORIES = 9


cdef struct Boards:
    const Rules* rules
    int16_t plain[RANK_PAIRS][MULTISETS_OF_5]  # the value, suits aside
    int16_t floors[CATEGORIES]  # the lowest value of each category, rising


cdef void build_boards(Boards* boards, const Rules* rules) noexcept nogil
