"""Chooses splits: one hand, many hands, several kinds, or refined by dealing out the rest."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from paizhuo._bits cimport at_least, bit, highest_bit, rank_counts
from paizhuo._random cimport random_below, seed_state
from paizhuo._ranking cimport MOST_VALUES
from paizhuo.cards cimport PLAIN_DECK, CardList, plain_row_set, read_hand
from paizhuo.thirteen._judge cimport (
    BACK, FRONT, HAND_SIZE, MIDDLE, MOST_DUELS, MOST_SEATS, Duel, Judge, Seat, settle,
    special_level,
)
from paizhuo.thirteen._patterns cimport build_ceilings
from paizhuo.thirteen._search cimport (
    KINDS, LONGEST_SHORTLIST, RowOdds, Shortlist, Split, Strategy, kind_of, search, worth,
)

from paizhuo._batch import refuse_row


cdef enum:
    UNSEEN = PLAIN_DECK - HAND_SIZE
    DEALS_BETWEEN_SIGNAL_CHECKS = 4096


cdef class Arranger:
    """A value function for one rule set, and the searches that use it."""

    cdef Judge judge
    cdef Strategy strategy
    cdef list special_worth

    def __cinit__(
        self, Judge judge not None, const double[:, :, ::1] odds not None, list special_worth,
        double base=0, double shot_gain=0, double sweep_gain=0, double scoop_gain=0,
        double shot_loss=0, double scoop_loss=0,
    ):
        if (odds.shape[0], odds.shape[1], odds.shape[2]) != (3, MOST_VALUES + 1, 5):
            raise ValueError("odds must hold a RowOdds for each place and value")
        self.judge = judge
        self.special_worth = special_worth
        self.strategy.ranking = &judge.rules.ranking
        build_ceilings(&self.strategy.ceilings, self.strategy.ranking)
        memcpy(self.strategy.odds, &odds[0, 0, 0], 3 * (MOST_VALUES + 1) * sizeof(RowOdds))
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

    def best_kinds(self, cards, int count):
        """Return the best split of each of the `count` best kinds, as `_result` gives them."""
        cdef CardList hand
        read_hand(cards, &hand, HAND_SIZE, HAND_SIZE)
        cdef int special = special_level(&self.judge.rules, hand.members)
        cdef uint8_t barred[KINDS]
        cdef Shortlist shortlist
        cdef const int* values = shortlist.splits[0].values
        memset(barred, 0, sizeof(barred))
        shortlist.capacity = 1
        results = []
        for _ in range(count):
            search(&self.strategy, hand.members, barred, &shortlist)
            if not shortlist.count:
                break
            results.append(self._result(&shortlist.splits[0], special))
            barred[
                kind_of(self.strategy.ranking, values[FRONT], values[MIDDLE], values[BACK])
            ] = True
        return results

    def best_sampled(
        self, cards, long long samples, seed, Arranger novice not None, double prior_weight
    ):
        """Return the shortlisted split that does best over `samples` deals of the other cards.

        One opponent plays as `novice` and two as we do, like the field that the tables come from.
        The value function counts for `prior_weight` deals, or a few lucky ones would overrule it.
        """
        cdef CardList hand
        read_hand(cards, &hand, HAND_SIZE, HAND_SIZE)
        cdef uint64_t state = seed_state(seed)
        cdef int special = special_level(&self.judge.rules, hand.members)
        cdef Shortlist shortlist
        shortlist.capacity = 1 if special else LONGEST_SHORTLIST
        search(&self.strategy, hand.members, NULL, &shortlist)

        cdef double totals[LONGEST_SHORTLIST]
        cdef int place, best = 0
        cdef long long left = samples
        for place in range(shortlist.count):
            totals[place] = prior_weight * (
                self.special_worth[special] if special else shortlist.splits[place].worth
            )
        while left > 0:
            with nogil:
                for _ in range(min(left, DEALS_BETWEEN_SIGNAL_CHECKS)):
                    self._play_one_deal(
                        hand.members, special, &shortlist, &novice.strategy, &state, totals
                    )
            left -= DEALS_BETWEEN_SIGNAL_CHECKS
            PyErr_CheckSignals()
        for place in range(shortlist.count):
            if totals[place] > totals[best]:
                best = place
        split = self._result(&shortlist.splits[best], special)[0]
        return split, totals[best] / (prior_weight + samples), special

    def fill(self, hands, uint8_t[:, ::1] splits not None, Py_ssize_t start, Py_ssize_t stop):
        """Write the best split of each of hands[start:stop] to `splits`, with the GIL released."""
        cdef const uint8_t[:, ::1] cards = hands
        cdef Shortlist shortlist
        cdef uint64_t hand
        cdef Py_ssize_t row, wrong = -1
        shortlist.capacity = 1
        with nogil:
            for row in range(start, stop):
                hand = plain_row_set(&cards[row, 0], HAND_SIZE)
                if not hand:
                    wrong = row
                    break
                search(&self.strategy, hand, NULL, &shortlist)
                _write_split(&shortlist.splits[0], &splits[row, 0])
        if wrong >= 0:
            refuse_row(hands, wrong)

    cdef tuple _result(self, const Split* split, int special):
        """Return (13 cards in row order, expected points, special level)."""
        cdef uint8_t cards[HAND_SIZE]
        _write_split(split, cards)
        return (
            tuple([cards[place] for place in range(HAND_SIZE)]),
            self.special_worth[special] if special else split.worth,
            special,
        )

    cdef void _play_one_deal(
        self, uint64_t hand, int special, const Shortlist* candidates, const Strategy* novice,
        uint64_t* state, double* totals,
    ) noexcept nogil:
        """Deal and arrange three opponents, and add what each candidate scores against them."""
        cdef uint8_t unseen[UNSEEN]
        cdef Seat seats[MOST_SEATS]
        cdef Duel duels[MOST_DUELS]
        cdef int scores[MOST_SEATS]
        cdef Shortlist best
        cdef uint64_t dealt
        cdef int card, seat, place, left = 0

        for card in range(PLAIN_DECK):
            if not hand & bit(card):
                unseen[left] = card
                left += 1
        best.capacity = 1
        for seat in range(1, MOST_SEATS):
            dealt = 0
            for _ in range(HAND_SIZE):
                place = <int>random_below(state, left)
                dealt |= bit(unseen[place])
                left -= 1
                unseen[place] = unseen[left]
            search(novice if seat == 1 else &self.strategy, dealt, NULL, &best)
            seats[seat].rows = best.splits[0].values
            seats[seat].special = special_level(&self.judge.rules, dealt)

        seats[0].special = special
        for place in range(candidates.count):
            memcpy(seats[0].rows, candidates.splits[place].values, sizeof(seats[0].rows))
            settle(&self.judge.rules, seats, MOST_SEATS, duels, scores)
            totals[place] += scores[0]


cdef inline void _write_split(const Split* split, uint8_t* out) noexcept nogil:
    """Write each row as players lay it out: larger groups first, then higher ranks."""
    cdef uint64_t left, group
    cdef int place, size
    for place in range(3):
        left = split.cards[place]
        for size in range(3, 0, -1):
            group = left & 15 * at_least(rank_counts(left), size)
            left ^= group
            while group:
                out[0] = highest_bit(group)
                group ^= bit(out[0])
                out += 1
