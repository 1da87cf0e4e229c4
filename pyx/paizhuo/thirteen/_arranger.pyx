"""Chooses splits: one hand, many hands, several kinds, or refined by dealing out the rest."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from paizhuo._random cimport random_below, seed_state
from paizhuo.cards cimport LARGEST_DECK
from paizhuo.thirteen._deck cimport (
    HAND_SIZE, Hand, add_card, checked_hand, is_plain, list_cards, without,
)
from paizhuo.thirteen._judge cimport Judge
from paizhuo.thirteen._rows cimport lay_out
from paizhuo.thirteen._scan cimport prepare_scan, scan
from paizhuo.thirteen._scoring cimport (
    BACK, FRONT, FULL_TABLE, MIDDLE, MOST_DUELS, NO_BANKER, Duel, Seat, settle, special_level,
)
from paizhuo.thirteen._search cimport (
    KINDS, LONGEST_SHORTLIST, RowOdds, Shortlist, Split, Strategy, kind_of, search, worth,
)
from paizhuo.thirteen._specials cimport SPECIAL_LEVELS
from paizhuo.thirteen._subsets cimport Subsets


cdef enum:
    DEALS_BETWEEN_SIGNAL_CHECKS = 1024


cdef struct Prepared:
    Hand hand
    Subsets subsets  # only if the hand is not plain


cdef class Arranger:
    """A value function for one rule set, and the searches that use it.

    Its results are (13 cards in row order, expected points, special level). With `claim` false, a
    special hand is valued by its rows.
    """

    cdef Judge judge
    cdef Strategy strategy
    cdef double special_worth[<int>SPECIAL_LEVELS]
    cdef bint may_decline  # a special hand, when its rows are worth more

    def __cinit__(
        self, Judge judge not None, const double[:, :, ::1] odds not None, list special_worth,
        bint may_decline=False, double base=0, double shot_gain=0, double sweep_gain=0,
        double scoop_gain=0, double shot_loss=0, double scoop_loss=0,
    ):
        cdef int place, values = judge.rules.ranking.value_count + 1
        if (odds.shape[0], odds.shape[1], odds.shape[2]) != (3, values, 5):
            raise ValueError("odds must hold a RowOdds for each place and value")
        self.judge = judge
        self.special_worth = special_worth
        self.may_decline = may_decline
        self.strategy.ranking = &judge.rules.ranking
        self.strategy.ceilings = judge.ceilings
        for place in range(3):
            memcpy(self.strategy.odds[place], &odds[place, 0, 0], values * sizeof(RowOdds))
        self.strategy.base = base
        self.strategy.shot_gain = shot_gain
        self.strategy.sweep_gain = sweep_gain
        self.strategy.scoop_gain = scoop_gain
        self.strategy.shot_loss = shot_loss
        self.strategy.scoop_loss = scoop_loss

    def worth(self, int front, int middle, int back):
        """Return the value function's result for three row values."""
        for value in (front, middle, back):
            self.judge.key(value)
        return worth(&self.strategy, front, middle, back)

    def best_kinds(self, cards, int count, bint claim=True):
        """Return the best split of each of the `count` best kinds."""
        cdef Prepared prepared
        _prepare(&self.strategy, self.judge.hand(cards, HAND_SIZE), &prepared)
        cdef int special = special_level(&self.judge.rules, prepared.hand)
        cdef uint8_t barred[KINDS]
        cdef Shortlist shortlist
        cdef const Split* best = shortlist.splits
        cdef const int* values = shortlist.splits[0].values
        memset(barred, 0, sizeof(barred))
        shortlist.capacity = 1
        results = []
        for _ in range(count):
            _search(&self.strategy, &prepared, barred, &shortlist)
            if not shortlist.count:
                break
            results.append((self._cards(best), self._expected(best, special * claim), special))
            barred[
                kind_of(self.strategy.ranking, values[FRONT], values[MIDDLE], values[BACK])
            ] = True
        return results

    def best_sampled(
        self, cards, long long samples, seed, Arranger third not None, double prior_weight,
        bint claim=True,
    ):
        """Return the shortlisted split that does best over `samples` deals of the other cards.

        One opponent plays as `third` and two as we do, like the field that the tables come from.
        The value function counts for `prior_weight` deals, or a few lucky ones would overrule it.
        """
        cdef Hand hand = self.judge.hand(cards, HAND_SIZE)
        cdef uint64_t state = seed_state(seed)
        cdef int special = special_level(&self.judge.rules, hand), claimed = special * claim
        cdef Shortlist shortlist
        _best_splits(&self.strategy, hand, 1 if claimed else LONGEST_SHORTLIST, &shortlist)

        cdef double totals[LONGEST_SHORTLIST]
        cdef int place, best = 0
        cdef long long left = samples
        for place in range(shortlist.count):
            totals[place] = prior_weight * self._expected(&shortlist.splits[place], claimed)
        while left > 0:
            with nogil:
                for _ in range(min(left, DEALS_BETWEEN_SIGNAL_CHECKS)):
                    self._play_one_deal(hand, claimed, &shortlist, third, &state, totals)
            left -= DEALS_BETWEEN_SIGNAL_CHECKS
            PyErr_CheckSignals()
        for place in range(shortlist.count):
            if totals[place] > totals[best]:
                best = place
        expected = totals[best] / (prior_weight + samples)
        return self._cards(&shortlist.splits[best]), expected, special

    def fill(self, hands, uint8_t[:, ::1] splits not None, Py_ssize_t start, Py_ssize_t stop):
        """Write the best split of each of hands[start:stop] to `splits`, with the GIL released."""
        cdef const uint8_t[:, ::1] cards = hands
        cdef Shortlist shortlist
        cdef Hand hand
        cdef Py_ssize_t row, wrong = -1
        with nogil:
            for row in range(start, stop):
                hand = checked_hand(self.judge.rules.deck, &cards[row, 0])
                if not hand.cards:
                    wrong = row
                    break
                _best_splits(&self.strategy, hand, 1, &shortlist)
                _write_split(&self.strategy, shortlist.splits, &splits[row, 0])
        if wrong >= 0:
            self.judge.refuse(hands, wrong)

    cdef tuple _cards(self, const Split* split):
        cdef uint8_t cards[HAND_SIZE]
        _write_split(&self.strategy, split, cards)
        return tuple([cards[place] for place in range(HAND_SIZE)])

    cdef inline double _expected(self, const Split* split, int claimed) noexcept nogil:
        return self.special_worth[claimed] if claimed else split.worth

    cdef Seat _play(self, Hand hand) noexcept nogil:
        cdef Shortlist best
        cdef Seat seat
        _best_splits(&self.strategy, hand, 1, &best)
        seat.rows = best.splits[0].values
        seat.special = special_level(&self.judge.rules, hand)
        seat.horse = False
        if self.may_decline and best.splits[0].worth > self.special_worth[seat.special]:
            seat.special = 0
        return seat

    cdef void _play_one_deal(
        self, Hand hand, int claimed, const Shortlist* candidates, Arranger third,
        uint64_t* state, double* totals,
    ) noexcept nogil:
        """Deal and arrange three opponents, and add what each candidate scores against them."""
        cdef uint8_t unseen[LARGEST_DECK]
        cdef Seat seats[FULL_TABLE]
        cdef Duel duels[MOST_DUELS]
        cdef int scores[FULL_TABLE]
        cdef Hand dealt
        cdef int seat, place, left = list_cards(without(self.judge.rules.deck, hand), unseen)

        for seat in range(1, FULL_TABLE):
            dealt = Hand(0, 0)
            for _ in range(HAND_SIZE):
                place = <int>random_below(state, left)
                add_card(&dealt, unseen[place])
                left -= 1
                unseen[place] = unseen[left]
            seats[seat] = third._play(dealt) if seat == 1 else self._play(dealt)

        seats[0].special, seats[0].horse = claimed, False
        for place in range(candidates.count):
            memcpy(seats[0].rows, candidates.splits[place].values, sizeof(seats[0].rows))
            settle(&self.judge.rules, seats, FULL_TABLE, NO_BANKER, duels, scores)
            totals[place] += scores[0]


cdef inline void _prepare(const Strategy* strategy, Hand hand, Prepared* out) noexcept nogil:
    out.hand = hand
    if not is_plain(hand):
        prepare_scan(strategy.ranking, hand, &out.subsets)


cdef inline void _search(
    const Strategy* strategy, const Prepared* prepared, const uint8_t* barred, Shortlist* shortlist
) noexcept nogil:
    """Both are exact. The search over patterns is the quicker, but needs a card set."""
    if is_plain(prepared.hand):
        search(strategy, prepared.hand.cards, barred, shortlist)
    else:
        scan(strategy, &prepared.subsets, barred, shortlist)


cdef inline void _best_splits(
    const Strategy* strategy, Hand hand, int capacity, Shortlist* shortlist
) noexcept nogil:
    cdef Prepared prepared
    _prepare(strategy, hand, &prepared)
    shortlist.capacity = capacity
    _search(strategy, &prepared, NULL, shortlist)


cdef inline void _write_split(
    const Strategy* strategy, const Split* split, uint8_t* out
) noexcept nogil:
    cdef int place
    for place in range(3):
        out += lay_out(strategy.ranking, split.rows[place], out)
