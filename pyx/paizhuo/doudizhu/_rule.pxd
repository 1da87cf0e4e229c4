from paizhuo.doudizhu._position cimport View
from paizhuo.doudizhu._table cimport MoveData


# Returns the rule bot's move. It must be the view's turn.
cdef MoveData rule_move(const View* view) noexcept nogil
