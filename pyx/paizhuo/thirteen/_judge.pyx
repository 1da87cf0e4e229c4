"""Values rows and settles tables."""

from libc.stdint cimport int16_t, int32_t, uint8_t
from libc.string cimport memset

from paizhuo._bits cimport highest_bit
from paizhuo._objects cimport checked_key
from paizhuo._ranking cimport (
    build_ranking, category_of, value_of_five, value_of_three,
)
from paizhuo.cards cimport CardList, plain_list_set, plain_row_set, read_hand
from paizhuo.thirteen._specials cimport specials_held

import numpy as np

from paizhuo._batch import refuse_row
from paizhuo._errors import CardError


cdef class Judge:
    """The compiled form of a Rules, which has checked the arguments."""

    def __cinit__(
        self, bint fuzhou, row_points, special_points,
        int scoop_bonus, int shot_multiplier, int sweep_multiplier,
    ):
        build_ranking(&self.rules.ranking, fuzhou, True)
        self.rules.row_points = row_points
        self.rules.special_points = special_points
        self.rules.specials_in_play = sum(
            [1 << level for level, points in enumerate(special_points) if points]
        )
        self.rules.scoop_bonus = scoop_bonus
        self.rules.shot_multiplier = shot_multiplier
        self.rules.sweep_multiplier = sweep_multiplier

    def row_value(self, cards):
        cdef CardList row
        row.members = plain_list_set(<list>cards) if type(cards) is list else 0
        if row.members:
            row.count = <int>len(<list>cards)
        else:
            read_hand(cards, &row, 0, 52)
        if row.count == 5:
            return value_of_five(&self.rules.ranking, row.members)
        if row.count == 3:
            return value_of_three(&self.rules.ranking, row.members)
        raise CardError(f"expected 3 or 5 cards, got {row.count}")

    def key(self, value):
        return checked_key(self.rules.ranking.key, self.rules.ranking.value_count, value)

    def points_by_value(self):
        """Return, for each of the three rows, what a win with each value is worth."""
        return [
            [
                self.rules.row_points[place][category_of(&self.rules.ranking, value)]
                for value in range(self.rules.ranking.value_count + 1)
            ]
            for place in range(3)
        ]

    def special_level(self, hand):
        cdef CardList cards
        read_hand(hand, &cards, HAND_SIZE, HAND_SIZE)
        return special_level(&self.rules, cards.members)

    def seat(self, split):
        """Return (front, middle, back, special level) for 13 cards in row order."""
        cdef CardList cards
        read_hand(split, &cards, HAND_SIZE, HAND_SIZE)
        cdef Seat seat = _seat(&self.rules, cards.cards)
        return seat.rows[FRONT], seat.rows[MIDDLE], seat.rows[BACK], seat.special

    def settle(self, list seated):
        """Return the scores and the duels for a list of results of `seat`, or None each."""
        cdef Seat seats[MOST_SEATS]
        cdef Duel duels[MOST_DUELS]
        cdef int scores[MOST_SEATS]
        cdef int count = <int>min(len(seated), MOST_SEATS)
        memset(seats, 0, sizeof(seats))
        for number in range(count):
            front, middle, back, special = seated[number] or (0, 0, 0, 0)
            seats[number].rows = [front, middle, back]
            seats[number].special = special
        cdef int duel_count = settle(&self.rules, seats, count, duels, scores)
        return [scores[n] for n in range(count)], [duels[n] for n in range(duel_count)]

    def settle_many(self, splits):
        """Settle every four rows of uint8[4 * N, 13] as a table, for learning and benchmarks.

        Returns each row's `seat` as int16[4 * N, 4], and its score as int32[4 * N].
        """
        cdef const uint8_t[:, ::1] cards = splits
        if cards.shape[0] % MOST_SEATS or cards.shape[1] != HAND_SIZE:
            raise CardError(f"expected an array of shape (4 * N, 13), got {splits.shape}")
        result = np.empty((cards.shape[0], 4), np.int16), np.empty(cards.shape[0], np.int32)
        cdef int16_t[:, ::1] judged = result[0]
        cdef int32_t[::1] totals = result[1]
        cdef Seat seats[MOST_SEATS]
        cdef Duel duels[MOST_DUELS]
        cdef Py_ssize_t row
        cdef int place
        for row in range(cards.shape[0]):
            if not plain_row_set(&cards[row, 0], HAND_SIZE):
                refuse_row(splits, row)
            seats[row % MOST_SEATS] = _seat(&self.rules, &cards[row, 0])
            for place in range(3):
                judged[row, place] = seats[row % MOST_SEATS].rows[place]
            judged[row, 3] = seats[row % MOST_SEATS].special
            if row % MOST_SEATS == MOST_SEATS - 1:
                settle(&self.rules, seats, MOST_SEATS, duels, <int*>&totals[row - MOST_SEATS + 1])
        return result


cdef int special_level(const RuleData* rules, uint64_t hand) noexcept nogil:
    if not rules.specials_in_play:
        return 0
    return highest_bit(specials_held(hand) & rules.specials_in_play | 1)


cdef int settle(
    const RuleData* rules, const Seat* seats, int count, Duel* duels, int* scores
) noexcept nogil:
    cdef int outright_wins[MOST_SEATS]
    cdef int first, second, outcome, number, duel_count = 0
    cdef Duel* duel
    memset(outright_wins, 0, sizeof(outright_wins))
    memset(scores, 0, count * sizeof(int))

    for first in range(count):
        for second in range(first + 1, count):
            duel = &duels[duel_count]
            duel_count += 1
            outcome = _fight(rules, &seats[first], &seats[second], duel)
            duel.first = first
            duel.second = second
            outright_wins[first] += outcome > 0
            outright_wins[second] += outcome < 0

    for number in range(duel_count):
        duel = &duels[number]
        if rules.sweep_multiplier > 1 and (
            outright_wins[duel.first] == MOST_SEATS - 1
            or outright_wins[duel.second] == MOST_SEATS - 1
        ):
            duel.sweep = True
            duel.points *= rules.sweep_multiplier
        scores[duel.first] += duel.points
        scores[duel.second] -= duel.points
    return duel_count


cdef inline int _fight(
    const RuleData* rules, const Seat* first, const Seat* second, Duel* duel
) noexcept nogil:
    """Settle two seats, sweeps aside. Return 1 or -1 for a win that counts towards one, else 0."""
    cdef int place, sign, value, outright = 0, won = 0, lost = 0
    memset(duel, 0, sizeof(Duel))
    if first.special or second.special:
        sign = (first.special > second.special) - (first.special < second.special)
        duel.special = sign * rules.special_points[max(first.special, second.special)]
        duel.points = duel.special
        return sign

    for place in range(3):
        sign = (first.rows[place] > second.rows[place]) - (first.rows[place] < second.rows[place])
        value = max(first.rows[place], second.rows[place])
        duel.rows[place] = sign * rules.row_points[place][category_of(&rules.ranking, value)]
        duel.points += duel.rows[place]
        won += sign > 0
        lost += sign < 0
    outright = (won == 3) - (lost == 3)
    duel.bonus = outright * rules.scoop_bonus
    duel.points += duel.bonus
    if rules.shot_multiplier > 1 and (won == 0) != (lost == 0):
        duel.shot = True
        duel.points *= rules.shot_multiplier
    return outright


cdef inline Seat _seat(const RuleData* rules, const uint8_t* split) noexcept nogil:
    cdef uint64_t front = plain_row_set(split, 3)
    cdef uint64_t middle = plain_row_set(split + 3, 5)
    cdef uint64_t back = plain_row_set(split + 8, 5)
    cdef Seat seat
    seat.rows[FRONT] = value_of_three(&rules.ranking, front)
    seat.rows[MIDDLE] = value_of_five(&rules.ranking, middle)
    seat.rows[BACK] = value_of_five(&rules.ranking, back)
    seat.special = special_level(rules, front | middle | back)
    return seat
