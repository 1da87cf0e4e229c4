"""Exact equity of two ranges, by sorting and sweeping."""

from libc.math cimport ceil
from libc.string cimport memset

from paizhuo._bits cimport bit, bit_count, highest_bit, lowest_bit
from paizhuo.poker._boards cimport CATEGORIES, Boards
from paizhuo.poker._scales cimport Scale, number_of, suits_with
from paizhuo.poker._spot cimport (
    LEVELS, PLAYER_SUMS, POT, SHARE, TIES, WINS, Combination, CombinationSums,
    card_at, in_suit,
)
from paizhuo.poker._values cimport suit_of


cdef enum:
    VALUE_WORDS = HIGH_VALUES // 64 + 1
    WEIGHT_BITS = 41  # so that 1,326 weights on 1,176 boards fit 63 bits


cdef bint can_sweep(const Spot* spot) noexcept nogil:
    cdef int player, index
    if spot.player_count != 2 or spot.omaha or spot.missing > 2:
        return False
    for player in range(2):
        for index in range(spot.players[player].count):
            if spot.players[player].combinations[index].weight < 1e-4:  # it would be rounded
                return False
    return True


cdef double board_count(const Spot* spot) noexcept nogil:
    cdef double boards = 1
    cdef int card
    for card in range(spot.missing):
        boards = boards * (bit_count(spot.live) - card) / (card + 1)
    return boards


cdef double sweep_cost(const Spot* spot) noexcept nogil:
    return 5000 + board_count(spot) * (1000 + 5.0 * (spot.players[0].count + spot.players[1].count))


cdef void sweep_boards(
    const Spot* spot, int start, int stop, Sweep* sweep, Tally tally
) noexcept nogil:
    cdef uint64_t draws[MOST_HANDS]
    cdef int board
    _list_draws(draws, spot.live, spot.missing, 0)
    _list_hands(spot, sweep)
    for board in range(start, stop):
        _sweep_board(spot, sweep, draws[board], tally)
    _add_up(spot, sweep, tally)


cdef int _list_draws(uint64_t* draws, uint64_t live, int wanted, uint64_t drawn) noexcept nogil:
    cdef uint64_t card
    cdef int count = 0
    if not wanted:
        draws[0] = drawn
        return 1
    while live:
        card = bit(lowest_bit(live))
        live ^= card
        count += _list_draws(draws + count, live, wanted - 1, drawn | card)
    return count


cdef void _list_hands(const Spot* spot, Sweep* sweep) noexcept nogil:
    cdef int64_t weights[2][MOST_HANDS]
    cdef const Combination* combination
    cdef Hand* hand
    cdef int player, index
    memset(weights, 0, sizeof(weights))
    for player in range(2):
        sweep.sides[player].count = spot.players[player].count
        for index in range(spot.players[player].count):
            combination = &spot.players[player].combinations[index]
            hand = &sweep.sides[player].hands[index]
            memset(hand, 0, sizeof(Hand))
            hand.cards, hand.pair = combination.cards, combination.pairs[0]
            hand.weight = <int64_t>ceil(combination.weight * bit(WEIGHT_BITS))
            hand.first = card_at(lowest_bit(hand.cards))
            hand.second = card_at(highest_bit(hand.cards))
            weights[player][_number(hand)] = hand.weight
    for player in range(2):
        for index in range(spot.players[player].count):
            hand = &sweep.sides[player].hands[index]
            hand.mirror = weights[1 - player][_number(hand)]


cdef inline int _number(const Hand* hand) noexcept nogil:
    cdef int high = max(hand.first, hand.second)
    return high * (high - 1) // 2 + min(hand.first, hand.second)


cdef void _sweep_board(const Spot* spot, Sweep* sweep, uint64_t drawn, Tally tally) noexcept nogil:
    cdef uint64_t seen[VALUE_WORDS]
    cdef int player, levels
    memset(seen, 0, sizeof(seen))
    seen[0] = 1  # level 0 is for the hands that cannot be dealt
    for player in range(2):
        _evaluate(spot, &sweep.sides[player], drawn, seen)
    levels = _sort_values(spot, sweep, seen)
    for player in range(2):
        _sum_below(&sweep.sides[player], sweep.level_of, levels)
    for player in range(2):
        _compare(sweep, player, levels, tally.players + player * PLAYER_SUMS + LEVELS)


cdef void _evaluate(const Spot* spot, Side* side, uint64_t drawn, uint64_t* seen) noexcept nogil:
    cdef const Boards* boards = spot.high
    cdef const Scale* scale = spot.scale
    cdef uint64_t cards, rest = drawn, key = spot.board_key
    cdef size_t index, count = side.count
    cdef int16_t dealt
    while rest:
        key += scale.card_key[card_at(lowest_bit(rest))]
        rest &= rest - 1
    cdef int number = number_of(scale, key, 5), suit = suit_of(suits_with(key, 3) | 0x8000)
    cdef int suited = in_suit(spot.board | drawn, suit)
    for index in range(count):
        cards = side.hands[index].cards
        dealt = -<int16_t>(not cards & drawn)
        side.values[index] = boards.plain[side.hands[index].pair][number] & dealt
        side.flushes[index] = scale.flush[suited | in_suit(cards, suit)] & dealt
    for index in range(count):  # apart, or the compiler makes a branch of it
        side.values[index] = max(side.values[index], side.flushes[index])
    for index in range(count):
        seen[side.values[index] >> 6] |= bit(side.values[index] & 63)


cdef int _sort_values(const Spot* spot, Sweep* sweep, const uint64_t* seen) noexcept nogil:
    """Give each value that was seen its level, and return the number of levels."""
    cdef uint64_t rest
    cdef int word, value, levels = 0, category = 0
    for word in range(VALUE_WORDS):
        rest = seen[word]
        while rest:
            value = 64 * word + lowest_bit(rest)
            rest &= rest - 1
            while category + 1 < CATEGORIES and value >= spot.high.floors[category + 1]:
                category += 1
            sweep.level_of[value] = levels
            sweep.category_of[levels] = category
            levels += 1
    return levels


cdef void _sum_below(Side* side, const uint8_t* level_of, int levels) noexcept nogil:
    cdef const Hand* hand
    cdef int64_t* row
    cdef int64_t weight
    cdef size_t index, count = side.count
    cdef int level, column
    memset(side.below, 0, (levels + 1) * sizeof(side.below[0]))
    for index in range(count):
        side.levels[index] = level_of[side.values[index]]
    for index in range(count):
        hand, row = &side.hands[index], side.below[side.levels[index] + 1]
        weight = hand.weight
        row[hand.first] += weight
        row[hand.second] += weight
        row[<int>EVERY_CARD] += weight
    memset(side.below[1], 0, sizeof(side.below[0]))
    for level in range(2, levels):
        for column in range(COLUMNS):
            side.below[level + 1][column] += side.below[level][column]


cdef void _compare(Sweep* sweep, int player, int levels, double* categories) noexcept nogil:
    cdef Side* side = &sweep.sides[player]
    cdef const Side* other = &sweep.sides[1 - player]
    cdef double by_level[MOST_LEVELS]
    cdef Hand* hand
    cdef int64_t beaten, not_ahead, met, dealt
    cdef size_t index, level, count = side.count
    memset(by_level, 0, levels * sizeof(double))
    for index in range(count):
        hand, level = &side.hands[index], side.levels[index]
        dealt = -<int64_t>(level != 0)
        beaten = _apart_from(&other.below[level][0], hand)
        # The opponent's same two cards tie, and are taken away once for each card.
        not_ahead = (_apart_from(&other.below[level + 1][0], hand) + hand.mirror) & dealt
        met = (_apart_from(&other.below[levels][0], hand) + hand.mirror) & dealt
        by_level[level] += <double>hand.weight * <double>met
        hand.beaten += beaten
        hand.not_ahead += not_ahead
        hand.met += met
    for level in range(<size_t>levels):
        categories[sweep.category_of[level]] += _unscaled(by_level[level])


cdef inline double _unscaled(double product) noexcept nogil:
    """Take the units of both players' whole weights out of their product."""
    return product / bit(WEIGHT_BITS) / bit(WEIGHT_BITS)


cdef inline int64_t _apart_from(const int64_t* weights, const Hand* hand) noexcept nogil:
    return weights[<int>EVERY_CARD] - weights[hand.first] - weights[hand.second]


cdef void _add_up(const Spot* spot, const Sweep* sweep, Tally tally) noexcept nogil:
    cdef const Hand* hand
    cdef CombinationSums* sums
    cdef double* totals
    cdef double weight
    cdef int player, index
    for player in range(2):
        totals = tally.players + player * PLAYER_SUMS
        for index in range(spot.players[player].count):
            hand = &sweep.sides[player].hands[index]
            weight = _unscaled(hand.weight)
            sums = &tally.combinations[spot.players[player].combinations[index].place]
            sums.weight = weight * hand.met
            sums.share = weight * (hand.beaten + hand.not_ahead) * (POT // 2)
            totals[<int>SHARE] += sums.share
            totals[<int>WINS] += weight * hand.beaten
            totals[<int>TIES] += weight * (hand.not_ahead - hand.beaten)
