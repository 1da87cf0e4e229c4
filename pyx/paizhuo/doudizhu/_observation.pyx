"""What one seat sees of the play."""

cimport cython
from libc.stdint cimport uint16_t
from libc.string cimport memset

from paizhuo.doudizhu._moves cimport Move, move_list, move_object
from paizhuo.doudizhu._position cimport SEATS, advance, is_over, start_play, unseen_by, view_of
from paizhuo.doudizhu._ranks cimport Holding, rank_string, read_holding
from paizhuo.doudizhu._table cimport MOVE_IDS, PASS_ID, list_moves, move_table

import operator
from array import array

from paizhuo._errors import quote

cdef object _FROM_PLAY = object()


@cython.final
cdef class Observation:
    """What one seat knows of the play. Seat 0 is the landlord, and cards are rank strings."""

    def __cinit__(self, origin=None):
        if origin is not _FROM_PLAY:
            raise TypeError("get an Observation from Play.observe()")

    @property
    def seat(self):
        """The seat that sees this."""
        return self.view.seat

    @property
    def turn(self):
        """The seat to move."""
        return self.view.shown.turn

    @property
    def hand(self):
        """This seat's cards."""
        return rank_string(self.view.hand)

    @property
    def unseen(self):
        """The other two hands together."""
        return rank_string(unseen_by(&self.view))

    @property
    def counts(self):
        """How many cards each seat holds."""
        return tuple([self.view.shown.counts[seat] for seat in range(SEATS)])

    @property
    def played(self):
        """The cards that each seat has played."""
        return tuple([rank_string(self.view.shown.played[seat]) for seat in range(SEATS)])

    @property
    def kitty(self):
        """The three cards that the landlord took."""
        return self.dealt_kitty

    @property
    def kitty_unplayed(self):
        """What the landlord must still hold of the kitty."""
        return rank_string(self.view.shown.kitty)

    @property
    def last(self):
        """The move to beat, or None for a lead."""
        return move_or_none(self.view.shown.last)

    @property
    def last_seat(self):
        """The seat that made the move to beat, or None for a lead."""
        return None if self.view.shown.last == PASS_ID else self.view.shown.last_seat

    @property
    def bombs(self):
        """How many bombs and rockets have been played."""
        return self.view.shown.bombs

    @property
    def history(self):
        """Every move so far, passes included. Move n was made by seat n % 3."""
        return tuple([move_object(id) for id in memoryview(self.moves).cast("H")])

    def legal_moves(self):
        """List this seat's moves. There are none unless it is its turn."""
        cdef uint16_t ids[MOVE_IDS]
        if self.view.seat != self.view.shown.turn or is_over(&self.view.shown):
            return []
        return move_list(ids, list_moves(self.view.hand, self.view.shown.last, ids))

    def __eq__(self, other):
        if type(other) is not Observation:
            return NotImplemented
        return self._key() == (<Observation>other)._key()

    def __hash__(self):
        return hash(self._key())

    def __repr__(self):
        return f"<Observation seat={self.seat} hand={self.hand} last={self.last}>"

    def __reduce__(self):
        return _observation, (self.seat, self.hand, self.dealt_kitty, self.history)

    def _key(self):
        return self.view.seat, self.view.hand, self.dealt_kitty, self.moves


def _observation(seat, hand, kitty, history):
    """Rebuild a pickled Observation. What is public does not depend on the hidden hands."""
    cdef Position position
    cdef Holding held
    memset(&position, 0, sizeof(position))
    read_holding(kitty, &held)
    start_play(&position.shown, held.counts)
    for move in history:
        advance(&position, move_table(), (<Move?>move).id)
    read_holding(hand, &held)
    position.hands[checked_seat(seat)] = held.counts
    moves = array("H", [move.id for move in history]).tobytes()
    return observe(&position, checked_seat(seat), moves, kitty)


cdef Observation observe(const Position* position, int seat, bytes moves, object kitty):
    cdef Observation seen = Observation.__new__(Observation, _FROM_PLAY)
    seen.view = view_of(position, seat)
    seen.moves = moves
    seen.dealt_kitty = kitty
    return seen


def check_turn(Observation observation):
    acting_view(observation)


cdef const View* acting_view(Observation observation) except NULL:
    if observation is None:
        raise TypeError("a bot needs an Observation, got None")
    if is_over(&observation.view.shown):
        raise ValueError("the play is over")
    if observation.view.seat != observation.view.shown.turn:
        raise ValueError(f"it is not seat {observation.view.seat}'s turn")
    return &observation.view


cdef int checked_seat(object seat) except -1:
    if operator.index(seat) not in (0, 1, 2):
        raise ValueError(f"seats are 0, 1 and 2, got {quote(seat)}")
    return operator.index(seat)


cdef object move_or_none(int id):
    return None if id == PASS_ID else move_object(id)
