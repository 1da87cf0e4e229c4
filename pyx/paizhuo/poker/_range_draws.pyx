"""Draws hands from ranges: all together, or in turn where they would seldom fit."""

from libc.math cimport sqrt
from libc.stdint cimport int16_t, uint8_t, uint32_t
from libc.string cimport memset

from paizhuo._bits cimport bit, lowest_bit
from paizhuo._random cimport next_random
from paizhuo.poker._sampler cimport FRACTION_BITS, random_fraction
from paizhuo.poker._showdown cimport BLOCK, MOST_WEIGHT
from paizhuo.poker._spot cimport Combination


cdef enum:
    PILOT_ROUNDS = 32
    PILOT_DEALS = 16
    MOST_ROUNDS = 200
    PILOT_WORK = 200_000_000  # combinations looked at, before giving up


cdef void build_aliases(const Player* player, Alias* aliases, double* heights) noexcept nogil:
    """Top each slot that is short of the mean weight up from one that is over it."""
    cdef int index, short, tall = 0, count = player.count
    cdef double total = 0
    for index in range(count):
        total += player.combinations[index].weight
    for index in range(count):
        heights[index] = player.combinations[index].weight * count / total
        aliases[index] = Alias(0, index)
    for index in range(count):
        short = index
        # A slot that has given too much is short in its turn, and is seen to now if it is behind.
        while short <= index and heights[short] < 1 and aliases[short].other == short:
            while tall < count and heights[tall] <= 1:
                tall += 1
            if tall == count:
                return
            aliases[short] = Alias(<uint32_t>(max(heights[short], 0) * 4294967296.0), tall)
            heights[tall] -= 1 - heights[short]
            short = tall


cdef bint choose_method(Sampler* sampler, int listed, Deals* deals) noexcept nogil:
    """Try both ways to draw the ranges, with a seed that is always the same."""
    cdef uint64_t state = 0
    cdef int tries, dealt = 0
    sampler.in_turn = False
    for tries in range(1, PILOT_ROUNDS + 1):
        deals.block.count = 0
        draw_ranges(sampler, &state, deals)
        dealt += deals.block.count
        if dealt >= PILOT_DEALS:
            sampler.cost += 2.0 * sampler.range_count * BLOCK * tries / dealt
            return True
    sampler.in_turn = True
    _set_odds(sampler, min(MOST_ROUNDS, 1 + PILOT_WORK // 20 // listed))
    dealt = tries = 0
    while dealt < PILOT_DEALS and tries <= PILOT_WORK // max(listed, 2000):
        dealt += _try_in_turn(sampler, &state, deals, 0) > 0
        tries += 1
    sampler.cost += 2.0 * listed * tries / max(dealt, 1)
    return dealt > 0


cdef void _set_odds(Sampler* sampler, int rounds) noexcept nogil:
    """Mark down the cards that the ranges ask for more than once a deal, until none is.

    Otherwise the first players would take those cards, and deals in which they leave them to
    the later ones would be drawn too seldom to count.
    """
    cdef double discounts[64]
    cdef double demand[64]
    cdef const Player* player
    cdef double* odds
    cdef double total, step
    cdef uint64_t cards
    cdef int card, place, index
    for card in range(64):
        discounts[card] = 1
    for _ in range(rounds):
        memset(demand, 0, sizeof(demand))
        for place in range(sampler.range_count):
            player = &sampler.spot.players[sampler.ranges[place]]
            odds, total = sampler.odds[sampler.ranges[place]], 0
            for index in range(player.count):
                odds[index] = player.combinations[index].weight
                cards = player.combinations[index].cards
                while cards:
                    odds[index] *= discounts[lowest_bit(cards)]
                    cards &= cards - 1
                total += odds[index]
            for index in range(player.count):
                cards = player.combinations[index].cards
                while cards:
                    demand[lowest_bit(cards)] += odds[index] / total
                    cards &= cards - 1
        for card in range(64):
            step = sqrt(sqrt(demand[card]) if sampler.spot.omaha else demand[card])
            discounts[card] = 1 if discounts[card] >= step else max(discounts[card] / step, 1e-30)


cdef inline double _uniform(uint64_t* state) noexcept nogil:
    return <double>random_fraction(state) / bit(FRACTION_BITS)


cdef void draw_ranges(const Sampler* sampler, uint64_t* state, Deals* deals) noexcept nogil:
    """Try a deal for each empty place of the block, and add those in which all the ranges fit."""
    cdef const Combination** held
    cdef uint8_t fitting[BLOCK]
    cdef int place, index, player, start = deals.block.count, count = BLOCK - start
    for index in range(count):
        fitting[index] = start + index
        deals.used[start + index] = 0
    for place in range(sampler.range_count):
        player = sampler.ranges[place]
        count = _draw_range(
            &sampler.spot.players[player], sampler.aliases[player], state, deals.held[player],
            deals.used, fitting, count,
        )
    deals.block.count += count
    if deals.block.count < BLOCK:
        for index in range(count):
            deals.used[start + index] = deals.used[fitting[index]]
        for place in range(sampler.range_count):
            held = deals.held[sampler.ranges[place]]
            for index in range(count):
                held[start + index] = held[fitting[index]]


cdef int _draw_range(
    const Player* player, const Alias* aliases, uint64_t* shared_state, const Combination** held,
    uint64_t* used, uint8_t* fitting, int count,
) noexcept nogil:
    """Give each deal in `fitting` a hand, keep there those that still fit, and count them."""
    cdef const Combination* combinations = player.combinations
    cdef uint64_t scaled, cards, choices = player.count, state = shared_state[0]
    cdef size_t place, deal, index, kept = 0
    for place in range(<size_t>count):
        scaled = (next_random(&state) >> 22) * choices  # 42 bits of fraction remain
        index = scaled >> 42
        if aliases != NULL:  # a mask, where a branch would be mispredicted
            index ^= (index ^ aliases[index].other) & -<size_t>(
                <uint32_t>(scaled >> 10) >= aliases[index].keep_below
            )
        deal, cards = fitting[place], combinations[index].cards
        held[deal] = combinations + index
        fitting[kept] = deal
        kept += not used[deal] & cards
        used[deal] |= cards
    shared_state[0] = state
    return <int>kept


cdef double _try_in_turn(
    const Sampler* sampler, uint64_t* state, Deals* deals, int deal
) noexcept nogil:
    """Return the deal's weight, which is 0 if some range was left nothing."""
    cdef const Player* player
    cdef const double* odds
    cdef uint64_t used = 0
    cdef double left, point, weight = 1
    cdef int place, index, chosen = 0
    for place in range(sampler.range_count):
        player = &sampler.spot.players[sampler.ranges[place]]
        odds, left = sampler.odds[sampler.ranges[place]], 0
        for index in range(player.count):
            left += odds[index] * (not player.combinations[index].cards & used)
        if not left:
            return 0
        point = left * _uniform(state)
        for index in range(player.count):
            if not player.combinations[index].cards & used:
                chosen = index
                point -= odds[index]
                if point < 0:
                    break
        weight *= player.combinations[chosen].weight * (left / odds[chosen])
        deals.held[sampler.ranges[place]][deal] = player.combinations + chosen
        used |= player.combinations[chosen].cards
    deals.used[deal] = used
    return weight


cdef double draw_weighted(const Sampler* sampler, uint64_t* state, Deals* deals) noexcept nogil:
    """Draw the ranges in turn. Return the unit of the block's weights, which are whole."""
    cdef double unit = 0
    cdef int deal = 0
    while deal < deals.block.count:
        deals.weights[deal] = _try_in_turn(sampler, state, deals, deal)
        unit = max(unit, deals.weights[deal] / MOST_WEIGHT)
        deal += deals.weights[deal] > 0
    for deal in range(deals.block.count):  # rounding at random keeps the mean
        deals.block.weight[deal] = <int16_t>(deals.weights[deal] / unit + _uniform(state))
    return unit
