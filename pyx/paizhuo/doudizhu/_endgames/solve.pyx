"""The solver, as a Python call."""

from cpython.exc cimport PyErr_CheckSignals
from libc.limits cimport LLONG_MAX

from paizhuo.doudizhu._house cimport STANDARD
from paizhuo.doudizhu._move cimport move_list
from paizhuo.doudizhu._observation cimport any_view
from paizhuo.doudizhu._position cimport LANDLORD, LONGEST_PLAY, SEATS, Position, View
from paizhuo.doudizhu._endgames.solver cimport (
    NO_MEMORY, UNDECIDED, WIN, Limits, Solved, solve_position,
)

from paizhuo._errors import RuleError, quote
from paizhuo._threads import bounded
from paizhuo.doudizhu._play import Play
from paizhuo.doudizhu._endgames.solution import Solution


def solve(play, budget=None, *, line=False):
    """Find whether the side to move wins with all hands open, and by what move.

    `budget` is the most positions to search. With `line`, it plays on to the end too. The GIL is
    released, and Ctrl-C stops it.
    """
    if not isinstance(play, Play):
        raise TypeError(f"solve takes a Play, as from Play.from_position, got {quote(play)}")
    cdef Position position
    cdef const View* view
    for seat in range(SEATS):
        seen = play.observe(seat)
        view = any_view(seen)
        position.shown, position.hands[seat] = view.shown, view.hand
        if view.house != STANDARD:
            raise RuleError("the solver knows only the standard moves: no wilds or kicker rules")

    cdef list raised = []
    cdef Limits limits = Limits(LLONG_MAX, LONGEST_PLAY if line else 1, _interrupted, <void*>raised)
    cdef Solved solved
    if budget is not None:
        limits.nodes = bounded("budget", budget, 1, LLONG_MAX)
    with nogil:
        solve_position(&position, limits, &solved)
    if raised:
        raise raised.pop()
    if solved.outcome == NO_MEMORY:
        raise MemoryError
    moves = tuple(move_list(solved.line, solved.length))
    if solved.outcome == UNDECIDED:
        return Solution(None, None, solved.nodes, None)
    cdef bint wins = solved.outcome == WIN
    winner = "landlord" if wins == (position.shown.turn == LANDLORD) else "peasants"
    return Solution(wins, moves[0] if wins else None, solved.nodes, winner, moves if line else ())


cdef bint _interrupted(void* raised) noexcept with gil:
    try:
        PyErr_CheckSignals()
    except BaseException as error:
        (<list>raised).append(error)
        return True
    return False
