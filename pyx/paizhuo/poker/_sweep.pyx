"""Exact equity of two ranges, by sorting and sweeping."""

from libc.math cimport ceil
from libc.stdint cimport uint64_t
from libc.string cimport memset

from paizhuo._bits cimport bit, bit_count, highest_bit, lowest_bit
from paizhuo.poker._boards cimport CATEGORIES
from paizhuo.poker._scales cimport number_of, suits_with
from paizhuo.poker._spot cimport (
    LEVELS, PLAYER_SUMS, POT, SHARE, TIES, WINS, Combination, CombinationSums,
    card_at, in_suit,
)
from paizhuo.poker._values cimport suit_of


cdef enum:
    VALUE_WORDS = HIGH_VALUES // 64 + 1
    WEIGHT_BITS = 41  # so that 1,326 weights on 1,176 boards fit 63 bits


cdef bint can_sweep(const Spot* spot) noexcept nogil:
    return spot.player_count == 2 and not spot.omaha and spot.missing <= 2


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
        for index in range(spot.players[player].count):
            combination = &spot.players[player].combinations[index]
            hand = &sweep.hands[player][index]
            memset(hand, 0, sizeof(Hand))
            hand.weight = <int64_t>ceil(combination.weight * bit(WEIGHT_BITS))
            hand.cards[0] = card_at(lowest_bit(combination.cards))
            hand.cards[1] = card_at(highest_bit(combination.cards))
            weights[player][_number(hand)] = hand.weight
    for player in range(2):
        for index in range(spot.players[player].count):
            hand = &sweep.hands[player][index]
            hand.mirror = weights[1 - player][_number(hand)]


cdef inline int _number(const Hand* hand) noexcept nogil:
    cdef int high = max(hand.cards[0], hand.cards[1])
    return high * (high - 1) // 2 + min(hand.cards[0], hand.cards[1])


cdef void _sweep_board(const Spot* spot, Sweep* sweep, uint64_t drawn, Tally tally) noexcept nogil:
    cdef int levels = _evaluate(spot, sweep, drawn)
    cdef int player, index, level, column
    cdef int64_t* row
    cdef Hand* hand
    for player in range(2):
        memset(sweep.below[player], 0, (levels + 1) * sizeof(sweep.below[0][0]))
        for index in range(spot.players[player].count):
            hand = &sweep.hands[player][index]
            if hand.value:
                row = sweep.below[player][sweep.level_of[hand.value] + 1]
                row[hand.cards[0]] += hand.weight
                row[hand.cards[1]] += hand.weight
                row[<int>EVERY_CARD] += hand.weight
        for level in range(1, levels):
            for column in range(COLUMNS):
                sweep.below[player][level + 1][column] += sweep.below[player][level][column]
    for player in range(2):
        _compare(spot, sweep, player, levels, tally.players + player * PLAYER_SUMS + LEVELS)


cdef int _evaluate(const Spot* spot, Sweep* sweep, uint64_t drawn) noexcept nogil:
    """Give each hand its value, or 0 if the board has its card. Return the number of levels."""
    cdef uint64_t seen[VALUE_WORDS]
    cdef uint64_t rest = drawn, key = spot.board_key
    cdef const Combination* combination
    cdef int player, index, value, levels = 0, category = 0
    while rest:
        key += spot.scale.card_key[card_at(lowest_bit(rest))]
        rest &= rest - 1
    cdef int number = number_of(spot.scale, key, 5), suit = suit_of(suits_with(key, 3) | 0x8000)
    cdef int suited = in_suit(spot.board | drawn, suit)

    memset(seen, 0, sizeof(seen))
    for player in range(2):
        for index in range(spot.players[player].count):
            combination = &spot.players[player].combinations[index]
            value = max(
                spot.high.plain[combination.pairs[0]][number],
                spot.scale.flush[suited | in_suit(combination.cards, suit)],
            )
            value = 0 if combination.cards & drawn else value
            sweep.hands[player][index].value = value
            seen[value >> 6] |= bit(value & 63)

    for index in range(VALUE_WORDS):
        rest = seen[index]
        while rest:
            value = 64 * index + lowest_bit(rest)
            rest &= rest - 1
            while category + 1 < CATEGORIES and value >= spot.high.floors[category + 1]:
                category += 1
            sweep.level_of[value] = levels
            sweep.category_of[levels] = category
            levels += 1
    return levels


cdef void _compare(
    const Spot* spot, Sweep* sweep, int player, int levels, double* categories
) noexcept nogil:
    cdef int64_t (*below)[COLUMNS]
    below = sweep.below[1 - player]
    cdef double unit = 1.0 / bit(WEIGHT_BITS) / bit(WEIGHT_BITS)
    cdef Hand* hand
    cdef int64_t met
    cdef int index, level
    for index in range(spot.players[player].count):
        hand = &sweep.hands[player][index]
        if hand.value:
            level = sweep.level_of[hand.value]
            # The opponent's same two cards tie, and are taken away once for each card.
            met = _apart_from(below[levels], hand) + hand.mirror
            hand.beaten += _apart_from(below[level], hand)
            hand.not_ahead += _apart_from(below[level + 1], hand) + hand.mirror
            hand.met += met
            categories[sweep.category_of[level]] += unit * hand.weight * met


cdef inline int64_t _apart_from(const int64_t* weights, const Hand* hand) noexcept nogil:
    return weights[<int>EVERY_CARD] - weights[hand.cards[0]] - weights[hand.cards[1]]


cdef void _add_up(const Spot* spot, const Sweep* sweep, Tally tally) noexcept nogil:
    cdef const Hand* hand
    cdef CombinationSums* sums
    cdef double* totals
    cdef double weight
    cdef int player, index
    for player in range(2):
        totals = tally.players + player * PLAYER_SUMS
        for index in range(spot.players[player].count):
            hand = &sweep.hands[player][index]
            weight = <double>hand.weight / bit(WEIGHT_BITS) / bit(WEIGHT_BITS)
            sums = &tally.combinations[spot.players[player].combinations[index].place]
            sums.weight = weight * hand.met
            sums.share = weight * (hand.beaten + hand.not_ahead) * (POT // 2)
            totals[<int>SHARE] += sums.share
            totals[<int>WINS] += weight * hand.beaten
            totals[<int>TIES] += weight * (hand.not_ahead - hand.beaten)
