"""Classifying, comparing and listing moves."""

cimport cython
from cpython.list cimport PyList_New
from cpython.object cimport PyObject
from cpython.unicode cimport PyUnicode_GetLength, PyUnicode_ReadChar

from paizhuo.doudizhu._ranks cimport pick_real, rank_string, read_holding, real_list
from paizhuo.doudizhu._table cimport (
    MOVE_IDS, PASS_ID, MoveData, find_move, holds, list_moves, move_beats, move_table,
)

from paizhuo._errors import CardError, quote
from paizhuo.doudizhu._kinds import IllegalMoveError, Kind
from paizhuo.doudizhu._rank_spelling import is_pass


cdef extern from "Python.h":
    """
    #ifdef Py_LIMITED_API
    #define pz_fill_item PyList_SetItem
    #else
    #define pz_fill_item PyList_SET_ITEM
    #endif
    """
    void Py_INCREF(PyObject* item)
    void fill_item "pz_fill_item"(object new_list, Py_ssize_t place, PyObject* item)


cdef const MoveData* TABLE = move_table()
cdef tuple KINDS = tuple(Kind)
cdef tuple MOVES = None
# The same objects, borrowed. Under the limited API, indexing a tuple is a call.
cdef PyObject* move_by_id[MOVE_IDS]


@cython.final
cdef class Move:
    """One way to play cards, suits aside. str() spells its ranks in ascending order.

    Get moves from classify or legal_moves. Each exists once, so equal moves are identical.
    """

    def __cinit__(self):
        if MOVES is not None:
            raise TypeError("get a Move from classify() or legal_moves()")

    @property
    def kind(self):
        """Its Kind."""
        return KINDS[TABLE[self.id].kind]

    @property
    def rank(self):
        """The lowest rank of its core, as an index into RANKS: 0 for a 3, 14 for the red joker."""
        return TABLE[self.id].rank

    @property
    def length(self):
        """The number of ranks in its core: 1 for a trio with a pair, 5 for 34567."""
        return TABLE[self.id].length

    @property
    def size(self):
        """The number of its cards, kickers included."""
        return TABLE[self.id].size

    def cards(self, hand):
        """Return the real cards in `hand` that make this move, lowest suits first."""
        cdef Holding held
        read_holding(hand, &held)
        if not holds(held.counts, TABLE[self.id].cards):
            raise IllegalMoveError(f"{self} is not held", "not_held")
        if held.counts and not held.real:
            # Jokers have no suit, so for them a rank is a real card.
            held.real = pick_real(3ULL << 52, held.counts) if not held.counts << 12 else 0
            if not held.real:
                raise CardError(f"the hand must be real cards with suits, got {quote(hand)}")
        return real_list(pick_real(held.real, TABLE[self.id].cards))

    def __str__(self):
        return rank_string(TABLE[self.id].cards) or "pass"

    def __repr__(self):
        return f"<Move {self}>"

    def __hash__(self):
        return self.id

    def __reduce__(self):
        return classify, (str(self),)


def classify(cards):
    """Return the Move that the cards make, or None. The text "pass" or "不要" gives PASS."""
    cdef Holding held
    cdef int id = read_move(cards, &held)
    if id < 0 or (id == PASS_ID and not _says_pass(cards)):
        return None
    return move_object(id)


def beats(move, last):
    """Say whether `move` may be played on `last`. Any move may be led, when `last` is None."""
    cdef int rival = read_last(last)
    cdef Holding held
    cdef int id = -1 if move is None else read_move(move, &held)
    return id >= 0 and move_beats(&TABLE[id], &TABLE[rival])


def legal_moves(hand, last=None):
    """List the moves in `hand` that beat `last`, and then PASS; or with no `last`, every lead."""
    cdef Holding held
    cdef uint16_t ids[MOVE_IDS]
    read_holding(hand, &held)
    return move_list(ids, list_moves(held.counts, read_last(last), ids))


def all_moves():
    """List the 27,471 moves in the order of their ids. PASS is not among them."""
    return list(MOVES[:PASS_ID])


cdef Move move_object(int id):
    return <Move>move_by_id[id]


cdef list move_list(const uint16_t* ids, int count):
    cdef list result = PyList_New(count)
    cdef int place
    for place in range(count):
        Py_INCREF(move_by_id[ids[place]])  # the list takes this reference
        fill_item(result, place, move_by_id[ids[place]])
    return result


cdef int read_move(object move, Holding* cards) except -2:
    cdef int id = PASS_ID
    if type(move) is Move:
        id = (<Move>move).id
    elif not _says_pass(move):
        read_holding(move, cards)
        return find_move(cards.counts)
    cards.counts = TABLE[id].cards
    cards.real = 0
    return id


cdef int read_last(object last) except -1:
    cdef Holding cards
    cdef int id = PASS_ID if last is None else read_move(last, &cards)
    if id < 0:
        raise not_a_move(&cards)
    return id


cdef object not_a_move(const Holding* cards):
    return IllegalMoveError(f"{rank_string(cards.counts)} is not a move", "not_a_move")


cdef bint _says_pass(object move) except -1:
    if not isinstance(move, str):
        return move is PASS
    cdef Py_UCS4 first = PyUnicode_ReadChar(move, 0) if PyUnicode_GetLength(move) else "3"
    if first < 128 and first not in "pP \t\r\n\"'":  # as with nearly all cards
        return False
    return move == "pass" or is_pass(move)


cdef tuple _make_moves():
    made = [Move.__new__(Move) for _ in range(MOVE_IDS)]
    for id, move in enumerate(made):
        (<Move>move).id = id
        move_by_id[<int>id] = <PyObject*>move
    return tuple(made)


MOVES = _make_moves()
PASS = MOVES[PASS_ID]
