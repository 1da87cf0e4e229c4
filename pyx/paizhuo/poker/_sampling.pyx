"""Equity from random deals, a block at a time so that few branches depend on chance."""

from libc.math cimport sqrt
from libc.stdint cimport int16_t, uint8_t, uint16_t
from libc.string cimport memset

from paizhuo._bits cimport bit, bit_count, lowest_bit
from paizhuo._random cimport next_random
from paizhuo.poker._boards cimport Boards
from paizhuo.poker._scales cimport ALL_RANKS, Scale, number_of, suits_with
from paizhuo.poker._showdown cimport EVERYONE, MOST_WEIGHT, Counts, show_down
from paizhuo.poker._spot cimport (
    COUNTED_SUMS, LEVELS, PLAYER_SUMS, SHARE, SPREAD, CombinationSums, Player, card_at,
    describe_hole, flush_value,
)
from paizhuo.poker._values cimport suit_of


cdef enum:
    FRACTION_BITS = 52  # of a random number, from which several choices are made
    PILOT_ROUNDS = 32
    PILOT_DEALS = 16
    MOST_ROUNDS = 200
    PILOT_WORK = 200_000_000  # combinations looked at, before giving up


cdef bint plan_sampling(
    Sampler* sampler, const Spot* spot, Alias* aliases, double* odds, Deals* deals
) noexcept nogil:
    cdef const Player* players = &spot.players[0]
    cdef uint64_t fixed = 0
    cdef bint alike
    cdef int player, place, listed = 0
    sampler.spot = spot
    for player in range(spot.player_count):
        if players[player].count == 1:
            fixed |= players[player].combinations[0].cards
    _list_draws(sampler, spot.live & ~fixed)

    sampler.range_count = 0
    for player in range(spot.player_count):
        alike = _weighs_alike(&players[player])
        sampler.any_two[player] = alike and not spot.omaha and (
            1 < players[player].count == sampler.pairs.count
        )
        if players[player].count > 1 and not sampler.any_two[player]:
            place = sampler.range_count
            while place and players[sampler.ranges[place - 1]].count > players[player].count:
                sampler.ranges[place] = sampler.ranges[place - 1]
                place -= 1
            sampler.ranges[place] = player
            sampler.range_count += 1
            sampler.aliases[player] = NULL if alike else aliases + listed
            sampler.odds[player] = odds + listed
            _build_aliases(&players[player], aliases + listed, odds + listed)
            listed += players[player].count
    sampler.cost = spot.player_count * (60 if spot.omaha else 4 + spot.player_count)
    return _choose_method(sampler, listed, deals)


cdef void sample(
    const Sampler* sampler, uint64_t state, int64_t count, Deals* deals, Tally tally
) noexcept nogil:
    cdef const Spot* spot = sampler.spot
    cdef Counts counts[MOST_PLAYERS]
    cdef Showdowns* block = &deals.block
    cdef double unit = 1
    cdef int player, deal
    memset(block, 0, sizeof(Showdowns))
    for deal in range(BLOCK):
        for player in range(spot.player_count):
            deals.held[player][deal] = spot.players[player].combinations

    while count:
        if sampler.in_turn:
            block.count = <int>min(count, BLOCK)
            unit = _draw_weighted(sampler, &state, deals)
        else:
            block.count = 0
            while block.count < min(count, BLOCK // 2):
                _draw_ranges(sampler, &state, deals)
            block.count = <int>min(count, block.count)
            for deal in range(BLOCK):
                block.weight[deal] = 1
        count -= block.count
        for player in range(spot.player_count):
            if sampler.any_two[player]:
                _draw_any_two(&spot.players[player], &state, deals, deals.held[player])
            elif not spot.players[player].count:
                _draw_hole(sampler, &state, deals, player)
        _draw_cards(sampler, &state, deals, spot.missing, spot.board, spot.board_key)
        _evaluate(spot, deals)
        memset(counts, 0, spot.player_count * sizeof(Counts))
        show_down(spot, block, 1, EVERYONE, counts)
        for player in range(spot.player_count):
            _add_up(sampler, deals, player, &counts[player], unit, tally)


cdef void _list_draws(Sampler* sampler, uint64_t deck) noexcept nogil:
    cdef Deck* singles = &sampler.singles
    cdef Deck* pairs = &sampler.pairs
    cdef uint64_t card, key
    cdef int other
    singles.count = pairs.count = 0
    while deck:
        card, key = bit(lowest_bit(deck)), sampler.spot.scale.card_key[card_at(lowest_bit(deck))]
        deck ^= card
        for other in range(singles.count):
            pairs.cards[pairs.count] = card | singles.cards[other]
            pairs.keys[pairs.count] = key + singles.keys[other]
            pairs.count += 1
        singles.cards[singles.count], singles.keys[singles.count] = card, key
        singles.count += 1


cdef bint _weighs_alike(const Player* player) noexcept nogil:
    cdef int index
    for index in range(player.count):
        if player.combinations[index].weight != player.combinations[0].weight:
            return False
    return True


cdef void _build_aliases(const Player* player, Alias* aliases, double* heights) noexcept nogil:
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


cdef bint _choose_method(Sampler* sampler, int listed, Deals* deals) noexcept nogil:
    """Try both ways to draw the ranges, with a seed that is always the same."""
    cdef uint64_t state = 0
    cdef int tries, dealt = 0
    sampler.in_turn = False
    for tries in range(1, PILOT_ROUNDS + 1):
        deals.block.count = 0
        _draw_ranges(sampler, &state, deals)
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


cdef inline size_t _choose(uint64_t* fraction, uint64_t count) noexcept nogil:
    """Turn a random fraction into one of `count` (under 4,096) choices, and a new fraction."""
    cdef uint64_t scaled = fraction[0] * count
    fraction[0] = scaled & (bit(FRACTION_BITS) - 1)
    return scaled >> FRACTION_BITS


cdef inline uint64_t _fraction(uint64_t* state) noexcept nogil:
    return next_random(state) >> (64 - FRACTION_BITS)


cdef inline double _uniform(uint64_t* state) noexcept nogil:
    return <double>_fraction(state) / bit(FRACTION_BITS)


cdef void _draw_ranges(const Sampler* sampler, uint64_t* state, Deals* deals) noexcept nogil:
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


cdef double _draw_weighted(const Sampler* sampler, uint64_t* state, Deals* deals) noexcept nogil:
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


cdef void _draw_any_two(
    const Player* player, uint64_t* shared_state, Deals* deals, const Combination** held
) noexcept nogil:
    cdef uint64_t fraction, state = shared_state[0]
    cdef int deal = 0, count = deals.block.count
    while deal < count:
        fraction = _fraction(&state)
        held[deal] = player.combinations + _choose(&fraction, player.count)
        deal += not held[deal].cards & deals.used[deal]
    for deal in range(count):
        deals.used[deal] |= held[deal].cards
    shared_state[0] = state


cdef void _draw_hole(
    const Sampler* sampler, uint64_t* state, Deals* deals, int player
) noexcept nogil:
    cdef uint64_t cards, card_set
    cdef int deal
    _draw_cards(sampler, state, deals, sampler.spot.hole_size, 0, 0)
    for deal in range(deals.block.count):
        cards, card_set = deals.cards[deal], 0
        deals.used[deal] |= cards
        while cards:
            card_set |= bit(card_at(lowest_bit(cards)))
            cards &= cards - 1
        describe_hole(&deals.unlisted[player][deal], card_set)
        deals.held[player][deal] = &deals.unlisted[player][deal]


cdef void _draw_cards(
    const Sampler* sampler, uint64_t* state, Deals* deals, int wanted, uint64_t cards, uint64_t key
) noexcept nogil:
    """Give each deal `cards` and `wanted` more. Those whose draw clashes wait, and draw again."""
    cdef uint64_t added[BLOCK]
    cdef uint64_t keys[BLOCK]
    cdef uint8_t waiting[BLOCK]
    cdef const Deck* deck
    cdef int deal, left, count = deals.block.count
    if wanted == 5 and bit_count(deals.used[0]) <= 8:  # with more out, five seldom all fit
        left = _all_wait(waiting, count)
        while left:
            left = _try_five(sampler, state, deals, waiting, left)
        return
    for deal in range(count):
        deals.cards[deal], deals.keys[deal] = cards, key
    while wanted:
        deck = &sampler.pairs if wanted > 1 else &sampler.singles
        wanted -= min(wanted, 2)
        left = _all_wait(waiting, count)
        while left:
            left = _try_one(deck, state, deals.used, waiting, left, added, keys)
        for deal in range(count):
            deals.used[deal] |= added[deal]
            deals.cards[deal] |= added[deal]
            deals.keys[deal] += keys[deal]


cdef inline int _all_wait(uint8_t* waiting, int count) noexcept nogil:
    cdef int deal
    for deal in range(count):
        waiting[deal] = deal
    return count


cdef int _try_five(
    const Sampler* sampler, uint64_t* shared_state, Deals* deals, uint8_t* waiting, size_t count
) noexcept nogil:
    cdef const Deck* pairs = &sampler.pairs
    cdef const Deck* singles = &sampler.singles
    cdef uint64_t fraction, cards, merged, state = shared_state[0]
    cdef uint64_t pair_count = pairs.count, single_count = singles.count
    cdef size_t place, deal, first, second, last, failed = 0
    for place in range(count):
        fraction = _fraction(&state)
        first = _choose(&fraction, pair_count)
        second = _choose(&fraction, pair_count)
        last = _choose(&fraction, single_count)
        deal = waiting[place]
        cards = pairs.cards[first] + pairs.cards[second] + singles.cards[last]
        merged = pairs.cards[first] | pairs.cards[second] | singles.cards[last]
        deals.cards[deal] = cards
        deals.keys[deal] = pairs.keys[first] + pairs.keys[second] + singles.keys[last]
        waiting[failed] = deal
        failed += cards != merged & ~deals.used[deal]  # a repeat carries in the sum only
    shared_state[0] = state
    return <int>failed


cdef int _try_one(
    const Deck* deck, uint64_t* shared_state, const uint64_t* used, uint8_t* waiting, size_t count,
    uint64_t* cards, uint64_t* keys,
) noexcept nogil:
    cdef uint64_t fraction, choices = deck.count, state = shared_state[0]
    cdef size_t place, deal, index, failed = 0
    for place in range(count):
        fraction = _fraction(&state)
        index, deal = _choose(&fraction, choices), waiting[place]
        cards[deal], keys[deal] = deck.cards[index], deck.keys[index]
        waiting[failed] = deal
        failed += deck.cards[index] & used[deal] != 0
    shared_state[0] = state
    return <int>failed


cdef void _evaluate(const Spot* spot, Deals* deals) noexcept nogil:
    cdef const Scale* scale = spot.scale
    cdef const Boards* boards = spot.high
    cdef uint16_t numbers[BLOCK]
    cdef uint8_t shifts[BLOCK]  # to the one suit that might make a flush
    cdef int16_t flushes[BLOCK]
    cdef const Combination** held
    cdef const int16_t* by_board
    cdef int16_t* high
    cdef uint64_t cards
    cdef size_t deal, count = deals.block.count
    cdef int player
    for deal in range(count):
        numbers[deal] = number_of(scale, deals.keys[deal], 5)
        shifts[deal] = 16 * suit_of(suits_with(deals.keys[deal], 3) | 0x8000)

    for player in range(spot.player_count):
        held, high = deals.held[player], deals.block.high[player]
        if spot.omaha:
            _best_of_pairs(spot, boards, held, numbers, count, high)
            if spot.low != NULL:
                _best_of_pairs(spot, spot.low, held, numbers, count, deals.block.low[player])
            for deal in range(count):
                flushes[deal] = suits_with(deals.keys[deal], 3) and flush_value(
                    spot, held[deal].cards >> shifts[deal] & ALL_RANKS,
                    deals.cards[deal] >> shifts[deal] & ALL_RANKS,
                )
        elif spot.players[player].count == 1:
            by_board = &boards.plain[held[0].pairs[0]][0]
            cards = held[0].cards
            for deal in range(count):
                high[deal] = by_board[numbers[deal]]
                flushes[deal] = scale.flush[(cards | deals.cards[deal]) >> shifts[deal] & ALL_RANKS]
        else:
            for deal in range(count):
                cards = held[deal].cards
                high[deal] = boards.plain[held[deal].pairs[0]][numbers[deal]]
                flushes[deal] = scale.flush[(cards | deals.cards[deal]) >> shifts[deal] & ALL_RANKS]
        for deal in range(count):  # apart, or the compiler makes a branch of it
            high[deal] = max(high[deal], flushes[deal])


cdef void _best_of_pairs(
    const Spot* spot, const Boards* boards, const Combination** held, const uint16_t* numbers,
    size_t count, int16_t* values,
) noexcept nogil:
    cdef size_t deal
    cdef int pair
    cdef int16_t best
    for deal in range(count):
        best = 0
        for pair in range(spot.pair_count):
            best = max(best, boards.plain[held[deal].pairs[pair]][numbers[deal]])
        values[deal] = best


cdef void _add_up(
    const Sampler* sampler, const Deals* deals, int player, const Counts* counts, double unit,
    Tally tally,
) noexcept nogil:
    cdef const Player* listed = &sampler.spot.players[player]
    cdef const int16_t* shares = deals.block.share[player]
    cdef double* sums = tally.players + player * PLAYER_SUMS
    cdef CombinationSums* combination
    cdef double weight, total = 0
    cdef int index, deal, count = deals.block.count
    for index in range(<int>COUNTED_SUMS):
        sums[index] += unit * counts.sums[index]
    for index in range(LEVELS, <int>COUNTED_SUMS):
        total += unit * counts.sums[index]

    if listed.count == 1:
        combination = &tally.combinations[listed.combinations[0].place]
        combination.weight += total
        combination.share += unit * counts.sums[<int>SHARE]
    elif listed.count:
        for deal in range(count):
            combination = &tally.combinations[deals.held[player][deal].place]
            weight = unit * deals.block.weight[deal]
            combination.weight += weight
            combination.share += weight * shares[deal]

    if sampler.in_turn:
        for deal in range(count):
            weight = unit * deals.block.weight[deal]
            weight *= weight
            sums[<int>SPREAD] += weight
            sums[SPREAD + 1] += weight * shares[deal]
            sums[SPREAD + 2] += weight * shares[deal] * shares[deal]
    else:
        sums[<int>SPREAD] += total
        sums[SPREAD + 1] += counts.sums[<int>SHARE]
        for deal in range(0, count, 64):
            sums[SPREAD + 2] += _sum_of_squares(shares + deal, min(64, count - deal))


cdef inline int _sum_of_squares(const int16_t* shares, int count) noexcept nogil:
    """Up to 64 of them fit an int."""
    cdef int index, total = 0
    for index in range(count):
        total += shares[index] * shares[index]
    return total
