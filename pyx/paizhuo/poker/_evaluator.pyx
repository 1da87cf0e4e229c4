"""The evaluators as Python sees them: checks and errors, round the kernels."""

from cpython.object cimport PyObject
from libc.stdint cimport uint8_t, uint16_t, uint32_t

from paizhuo._bits cimport bit, bit_count, highest_bit, of_rank
from paizhuo._objects cimport checked_key, data_of
from paizhuo._ranking cimport ACE, RANKS, sort_key
from paizhuo.cards cimport (
    FULL_DECK, PLAIN_DECK, CardList, borrowed_item, card_tuple, read_cards, read_hand,
)
from paizhuo.poker._rows cimport Rows, evaluate_rows, has_vectors
from paizhuo.poker._scales cimport (
    ACE_TO_FIVE, DEUCE_TO_SEVEN, HIGH, ORDER_COUNT, SHORT_DECK, Scale, build_scale,
)
from paizhuo.poker._values cimport (
    MOST_HOLE_CARDS, any_five_value, build_rules, hand_value, keyed_value,
)
from paizhuo.poker._values cimport best_five as find_best_five

import numpy as np

from paizhuo._batch import card_rows
from paizhuo._card_names import all_names, wire_name
from paizhuo._errors import CardError, located
from paizhuo._naming import describe_key, key_category, name_each
from paizhuo._threads import run_chunks, thread_count
from paizhuo.cards import parse_cards, parse_hand


cdef extern from "Python.h":
    ctypedef PyObject* (*PyCFunction)(PyObject*, PyObject*)

    ctypedef struct PyMethodDef:
        const char* ml_name
        PyCFunction ml_meth
        int ml_flags
        const char* ml_doc

    enum:
        METH_FASTCALL
        METH_KEYWORDS

    object PyCFunction_NewEx(PyMethodDef* definition, PyObject* owner, object module_name)


HAS_VECTORS = has_vectors()
_ORDERS = {
    "high": HIGH, "short deck": SHORT_DECK, "ace to five": ACE_TO_FIVE,
    "deuce to seven": DEUCE_TO_SEVEN,
}

cdef Py_ssize_t CHUNK = 1 << 20  # rows between chances to share out work, and to notice Ctrl-C
cdef Scale scales[<int>ORDER_COUNT]
cdef const Scale* high = &scales[<int>HIGH]

# Python keeps one object for each small int, and a card is quicker told by its address than read.
cdef PyObject* card_objects[64]
cdef uint8_t card_in_slot[64]
_CARDS = tuple(range(PLAIN_DECK))
for _card in _CARDS:
    card_objects[_slot(<PyObject*>_card)] = <PyObject*>_card
    card_in_slot[_slot(<PyObject*>_card)] = _card


cdef class Evaluator:
    """One way to value a hand. Its values are on a scale of its own, and higher always wins."""

    def __init__(self, str name, str order, *, uint64_t wild=0, bint omaha=False):
        self.name = name
        self.order = _ORDERS[order]
        self.wild = wild
        self.omaha = omaha

    cdef const Rules* ready(self) noexcept:
        if self.rules.scale == NULL:  # the GIL is held throughout, so this happens once
            if not scales[<int>self.order].value_count:
                build_scale(&scales[<int>self.order], self.order)
            build_rules(&self.rules, &scales[<int>self.order], self.wild, self.omaha)
        return &self.rules

    def evaluate(self, cards, /, board=None):
        """Return the value of the best five cards of a hand, or of a hole and a board."""
        cdef uint64_t sets[2]
        self._read(cards, board, sets)
        return hand_value(&self.rules, sets[0], sets[1])

    def best_five(self, cards, /, board=None):
        """Return the five cards that make the value, in the order in which they are compared."""
        cdef uint64_t sets[2]
        self._read(cards, board, sets)
        cdef uint64_t rest = find_best_five(&self.rules, sets[0], sets[1]), fitting
        if not rest:
            return ()
        cdef uint32_t key = self.rules.scale.key[hand_value(&self.rules, sets[0], sets[1])]
        cdef int place, digit
        five = []
        for place in range(5):
            digit = key >> 4 * (4 - place) & 15
            fitting = of_rank(rest & ~self.wild, digit - 1 if digit else ACE) or rest & self.wild
            five.append(highest_bit(fitting))
            rest ^= bit(highest_bit(fitting))
        return tuple(five)

    def evaluate_many(self, hands, boards=None, *, threads=1):
        """Evaluate many hands, or holes with one board each or one for all, without the GIL.

        Returns uint16[N]. A lone C-ordered uint8 array is read in place; any other is copied.
        """
        workers = 1 if type(threads) is int and threads == 1 else thread_count(threads)
        jokers = self.wild != 0
        if boards is None and not self.omaha:
            rows = card_rows(hands, 5, 7, jokers=jokers)
            return self._evaluate_rows(rows, rows.shape[1], workers, HAS_VECTORS)
        if boards is None:
            raise TypeError(f"{self.name} needs the holes and the boards, as two arguments")
        fewest, most = (4, <long>MOST_HOLE_CARDS) if self.omaha else (0, 7)
        holes = card_rows(hands, fewest, most, jokers=jokers)
        if not len(holes):
            return np.empty(0, np.uint16)
        fewest, most = [3, 5] if self.omaha else [max(0, 5 - holes.shape[1]), 7 - holes.shape[1]]
        with located("the boards"):
            shared = _board_rows(boards, len(holes), fewest, most, jokers)
        rows = np.ascontiguousarray(np.hstack([holes, shared]))
        return self._evaluate_rows(rows, holes.shape[1], workers, HAS_VECTORS)

    def _evaluate_rows(self, rows, int hole_size, int threads, bint vectors):
        """Evaluate rows as `card_rows` gives them. Tests and benchmarks choose the kernel here."""
        cdef const Rules* rules = self.ready()
        result = np.empty(len(rows), np.uint16)
        cdef Rows whole = Rows(<const uint8_t*>data_of(rows), len(rows), rows.shape[1], hole_size)
        cdef uint16_t* values = <uint16_t*>data_of(result)
        cdef Py_ssize_t chunk = CHUNK >> 4 if self.omaha or self.wild else CHUNK

        def fill(Py_ssize_t start):
            cdef Rows part = whole
            cdef Py_ssize_t done
            part.cards += start * whole.size
            part.count = min(chunk, whole.count - start)
            with nogil:
                done = evaluate_rows(rules, part, values + start, vectors)
            if done < part.count:
                wrong = rows[start + done].tolist()
                with located(f"row {start + done}"):
                    self.evaluate(wrong[:hole_size], wrong[hole_size:])
                    raise CardError("the cards changed during the call")

        if whole.count <= chunk:
            fill(0)
        else:
            run_chunks(fill, range(0, whole.count, chunk), threads)
        return result

    def category(self, value):
        """Return the Category of a value, or an array of them for an array of values."""
        if type(value) is int:
            return key_category(self._key(value))
        return name_each(self.category, value)

    def describe(self, value):
        """Name a value, such as "full house, K-K-K-5-5", or each of an array of values."""
        if type(value) is int:
            return describe_key(self._key(value))
        return name_each(self.describe, value)

    @property
    def deck(self):
        """The cards that it is played with, lowest first."""
        return card_tuple(self._deck_set)[::-1]

    @property
    def _deck_set(self):
        return self.ready().deck

    @property
    def _is_omaha(self):
        return self.omaha

    def _check_deck(self, cards):
        """Raise for a card that the short deck lacks."""
        for card in cards:
            if card < self.ready().scale.lowest_card:
                raise CardError(
                    f"{self.name} has no twos to fives, got {all_names(card)}",
                    reason="not_in_short_deck", card=wire_name(card),
                )

    cdef object _key(self, object value):
        cdef const Scale* scale = self.ready().scale
        return checked_key(scale.key, scale.value_count + (RANKS if self.wild else 0), value)

    cdef int _read(self, object cards, object board, uint64_t* sets) except -1:
        """Put the hole and the board into `sets`."""
        cdef uint64_t deck = self.ready().deck
        cdef CardList hole, shared
        _read_set(cards, &hole)
        shared.count = shared.members = 0
        if board is not None:
            _read_set(board, &shared)
        sets[0], sets[1] = hole.members, shared.members
        cdef bint fits = (
            4 <= hole.count <= MOST_HOLE_CARDS and 3 <= shared.count <= 5 if self.omaha
            else 5 <= hole.count + shared.count <= 7
        )
        if fits and not sets[0] & sets[1] and not (sets[0] | sets[1]) & ~deck:
            return 0
        return self._refuse(card_tuple(sets[0]), card_tuple(sets[1]))

    cdef int _refuse(self, object cards, object board) except -1:
        fewest, most = (0, <long>FULL_DECK) if self.omaha else (5, 7)
        self._check_deck(parse_hand(cards + board, fewest, most, self.wild != 0))
        raise CardError(
            f"{self.name} needs a hole of 4 to {MOST_HOLE_CARDS} cards and a board of 3 to 5, "
            f"as two arguments; got {len(cards)} and {len(board)}"
        )


cdef inline int _read_set(object cards, CardList* out) except -1:
    cdef uint64_t key
    if type(cards) is list:
        out.count = <int>len(<list>cards)
        out.members = _list_set(<list>cards, &key)
        if out.members:
            return 0
    return read_cards(cards, out)


cdef inline uint64_t _list_set(list cards, uint64_t* key) noexcept:
    """Return the set of a list of different cards, as `card_objects`, or 0 for any other list."""
    cdef uint64_t members = 0, total = 0
    cdef Py_ssize_t place, count = len(cards)
    cdef PyObject* item
    cdef size_t card
    key[0] = 0
    if count > 7:
        return 0
    for place in range(count):
        item = borrowed_item(cards, place)
        if card_objects[_slot(item)] != item:
            return 0
        card = card_in_slot[_slot(item)]
        members |= high.card_bit[card]
        total += high.card_bit[card]
        key[0] += high.card_key[card]
    return members if total == members else 0  # a repeat carries in the sum only


cdef inline size_t _slot(const PyObject* item) noexcept:
    return <size_t>item >> 5 & 63


cdef object _board_rows(object boards, Py_ssize_t count, int fewest, int most, bint jokers):
    if _is_one_hand(boards):
        return np.tile(np.array(parse_hand(boards, fewest, most, jokers), np.uint8), (count, 1))
    rows = card_rows(boards, fewest, most, jokers=jokers)
    if len(rows) != count:
        raise CardError(f"expected one board, or {count} like the hands; got {len(rows)}")
    return rows


cdef bint _is_one_hand(object cards) except -1:
    """Whether this is text or a sequence of cards, and not a sequence of hands."""
    if isinstance(cards, str):
        return True
    if getattr(cards, "ndim", 1) != 1 or len(cards) > 7:
        return False
    first = next(iter(cards), 0)
    return len(parse_cards(first)) == 1 if isinstance(first, str) else np.ndim(first) == 0


cdef Evaluator holdem = Evaluator("hold'em", "high")
holdem.ready()


cdef object _evaluate(PyObject* module, PyObject** given, Py_ssize_t count, PyObject* names):
    cdef uint64_t sets[2]
    cdef uint64_t members, key
    cdef bint named = names != NULL and len(<tuple>names) > 0
    if count == 1 and not named and type(<object>given[0]) is list:
        members = _list_set(<list>given[0], &key)
        if members and len(<list>given[0]) >= 5:
            return keyed_value(high, members, key, <int>len(<list>given[0]))
    if not 1 <= count <= 2 - named or named and <object>names != ("board",):
        raise TypeError("evaluate() takes the cards, and may take a board")
    holdem._read(<object>given[0], <object>given[1] if count + named == 2 else None, sets)
    return any_five_value(high, sets[0] | sets[1], bit_count(sets[0] | sets[1]))


# Made by hand: in an abi3 wheel, a `def` with two parameters would take twice as long to call.
cdef PyMethodDef evaluate_definition
evaluate_definition.ml_name = "evaluate"
evaluate_definition.ml_meth = <PyCFunction><void*>_evaluate
evaluate_definition.ml_flags = METH_FASTCALL | METH_KEYWORDS
evaluate_definition.ml_doc = (
    "evaluate(cards, /, board=None)\n--\n\n"
    "Return the value of the best five of 5 to 7 cards: 1 to 7462, and higher wins.\n\n"
    "The cards may come in two parts, as a hole and a `board`."
)
evaluate = PyCFunction_NewEx(&evaluate_definition, NULL, __name__)


def evaluate_many(hands, boards=None, *, threads=1):
    """Evaluate an int array of shape (N, 5 to 7), or a list or column of hands, without the GIL.

    With `boards`, which is one board or one a hand, `hands` are the holes. Returns uint16[N].
    A lone C-ordered uint8 array is read in place; any other is copied first.
    """
    return holdem.evaluate_many(hands, boards, threads=threads)


def best_five(cards, /, board=None):
    """Return the five cards that make the value, in the order in which they are compared."""
    return holdem.best_five(cards, board)


def category(value):
    """Return the Category of a value from evaluate, or an array of them for an array."""
    return key_category(holdem._key(value)) if type(value) is int else holdem.category(value)


def describe(value):
    """Name a value from evaluate, such as "full house, K-K-K-5-5", or each of an array."""
    return describe_key(holdem._key(value)) if type(value) is int else holdem.describe(value)


def made_key(cards):
    """Return the sort key of what 1 to 7 cards make."""
    cdef CardList hand
    cdef int ranks[4]
    read_hand(cards, &hand, 1, 7)
    if hand.count >= 5:
        return high.key[any_five_value(high, hand.members, hand.count)]
    for place, card in enumerate(reversed(card_tuple(hand.members))):
        ranks[place] = card // 4
    return sort_key(ranks, hand.count, False)
