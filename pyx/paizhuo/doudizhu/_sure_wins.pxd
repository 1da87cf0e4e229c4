# Wins that no deal of the unseen cards can stop.

from paizhuo.doudizhu._candidates cimport Candidate
from paizhuo.doudizhu._position cimport View


# Brings to the front the moves that win so with the most bombs, and returns their number. With
# none, the list is as it was.
cdef int keep_sure_wins(const View* view, Candidate* candidates, int count) noexcept nogil
