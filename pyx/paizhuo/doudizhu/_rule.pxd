from paizhuo.doudizhu._position cimport View


# Returns the rule bot's move. It must be the view's turn.
cdef int rule_move(const View* view) noexcept nogil
