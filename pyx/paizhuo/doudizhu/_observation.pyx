"""What one seat sees of the play."""

cimport cython
from cpython.number cimport PyNumber_Index
from libc.string cimport memset

from paizhuo.doudizhu._house cimport STANDARD
from paizhuo.doudizhu._move cimport Move, move_object, move_of
from paizhuo.doudizhu._moves cimport house_of, legal_list
from paizhuo.doudizhu._position cimport (
    SEATS, Position, advance, is_over, start_play, unseen_by, view_of,
)
from paizhuo.doudizhu._ranks cimport Holding, rank_string, read_holding
from paizhuo.doudizhu._table cimport PASSING

from array import array

from paizhuo._errors import quote
from paizhuo.doudizhu._rules import CLASSIC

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
    def open_hand(self):
        """What the landlord holds, if the hand has been shown."""
        return rank_string(self.view.open_hand)

    @property
    def last(self):
        """The move to beat, or None for a lead."""
        return move_or_none(&self.view.shown.last)

    @property
    def last_seat(self):
        """The seat that made the move to beat, or None for a lead."""
        return None if self.view.shown.last.kind == PASSING else self.view.shown.last_seat

    @property
    def bombs(self):
        """How many bombs and rockets have been played."""
        return self.view.shown.bombs

    @property
    def history(self):
        """Every move so far, passes included. In a whole deal, move n was made by seat n % 3."""
        if type(self.moves) is tuple:
            return self.moves
        return tuple([move_object(id) for id in memoryview(self.moves).cast("H")])

    def legal_moves(self):
        """List this seat's moves. There are none unless it is its turn."""
        if self.view.seat != self.view.shown.turn or is_over(&self.view.shown):
            return []
        return legal_list(self.view.house, self.view.hand, &self.view.shown.last)

    def __eq__(self, other):
        if type(other) is not Observation:
            return NotImplemented
        cdef Observation theirs = other
        return (self._key(), self.rules) == (theirs._key(), theirs.rules)

    def __hash__(self):
        return hash(self._key())

    def __repr__(self):
        return f"<Observation seat={self.seat} hand={self.hand} last={self.last}>"

    def __reduce__(self):
        open_hand = self.open_hand if self.shown else None
        arguments = self.seat, self.hand, self.kitty, self.history, self.rules, open_hand
        if self.start is None:
            return _observation, arguments
        return _observation, (*arguments, self.start, self.view.gone)

    def _key(self):
        cards = self.view.hand, self.dealt_kitty, self.view.open_hand, self.view.gone
        return self.view.seat, cards, self.moves, self.start


def _observation(seat, hand, kitty, history, rules=CLASSIC, open_hand=None, start=None, gone=0):
    """Rebuild a pickled Observation. What is public does not depend on the hidden hands."""
    cdef Position position
    cdef Holding held
    memset(&position, 0, sizeof(position))
    _start(kitty, start, &position.shown)
    for move in history:
        advance(&position, &(<Move?>move).data)
    read_holding(hand, &held)
    position.hands[checked_seat(seat)] = held.counts
    cdef View view = view_of(&position, checked_seat(seat))
    read_holding(open_hand or "", &held)
    view.house, view.open_hand, view.gone = house_of(rules), held.counts, gone
    moves = tuple(history)
    if view.house == STANDARD:
        moves = array("H", [move.id for move in history]).tobytes()
    cdef Observation seen = observe(&view, moves, kitty, rules, open_hand is not None)
    seen.start = start
    return seen


cdef tuple start_of(const Public* shown):
    counts = tuple([shown.counts[seat] for seat in range(SEATS)])
    return counts, shown.turn, move_of(&shown.last), shown.last_seat


cdef int rewind(Observation observation, Public* out) except -1:
    return _start(observation.dealt_kitty, observation.start, out)


cdef int _start(object kitty, tuple start, Public* out) except -1:
    cdef Holding held
    read_holding(kitty, &held)
    start_play(out, held.counts)
    if start is not None:
        (out.counts[0], out.counts[1], out.counts[2]), out.turn, last, out.last_seat = start
        out.last = (<Move?>last).data
    return 0


cdef Observation observe(
    const View* view, object moves, object kitty, object rules, bint shown
):
    cdef Observation seen = Observation.__new__(Observation, _FROM_PLAY)
    seen.view = view[0]
    seen.moves = moves
    seen.dealt_kitty = kitty
    seen.rules = rules
    seen.shown = shown
    return seen


def check_turn(Observation observation):
    acting_view(observation)


cdef const View* any_view(Observation observation) except NULL:
    if observation is None:
        raise TypeError("a bot needs an Observation, got None")
    if is_over(&observation.view.shown):
        raise ValueError("the play is over")
    return &observation.view


cdef const View* acting_view(Observation observation) except NULL:
    cdef const View* view = any_view(observation)
    if view.seat != view.shown.turn:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    return view


cdef int checked_seat(object seat) except -1:
    number = PyNumber_Index(seat)
    if number not in (0, 1, 2):
        raise ValueError(f"seats are 0, 1 and 2, got {quote(seat)}")
    return number


cdef object move_or_none(const MoveData* move):
    return None if move.kind == PASSING else move_of(move)
