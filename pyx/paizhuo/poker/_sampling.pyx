"""Equity from random deals, a block at a time so that few branches depend on chance."""

from libc.math cimport sqrt
from libc.stdint cimport int16_t, uint8_t, uint16_t
from libc.string cimport memset

from paizhuo._bits cimport bit, bit_count, lowest_bit
from paizhuo._random cimport next_random
from paizhuo.poker._boards cimport Boards
from paizhuo.poker._scales cimport ALL_RANKS, number_of, suits_with
from paizhuo.poker._showdown cimport MOST_WEIGHT, Counts, show_down
from paizhuo.poker._spot cimport (
    COUNTED_SUMS, LEVELS, PLAYER_SUMS, SHARE, SPREAD, CombinationSums, Player, card_at,
    describe_hole, flush_value,
)
from paizhuo.poker._values cimport suit_of


cdef enum:
    FRACTION_BITS = 52  # of a random number, from which several choices are made
    PILOT_TRIES = 8192
    PILOT_DEALS = 16
    MOST_ROUNDS = 200
    PILOT_WORK = 200_000_000  # combinations looked at, before giving up


cdef bint plan_sampling(
    Sampler* sampler, const Spot* spot, Alias* aliases, double* odds, Deals* deals
) noexcept nogil:
    cdef const Player* players = &spot.players[0]
    cdef int player, place, listed = 0
    sampler.spot = spot
    sampler.fixed = 0
    for player in range(spot.player_count):
        if players[player].count == 1:
            sampler.fixed |= players[player].combinations[0].cards
    _list_draws(sampler, spot.live & ~sampler.fixed)

    sampler.range_count = 0
    for player in range(spot.player_count):
        sampler.any_two[player] = _is_any_two(sampler, &players[player])
        if players[player].count > 1 and not sampler.any_two[player]:
            place = sampler.range_count
            while place and players[sampler.ranges[place - 1]].count > players[player].count:
                sampler.ranges[place] = sampler.ranges[place - 1]
                place -= 1
            sampler.ranges[place] = player
            sampler.range_count += 1
            sampler.aliases[player] = aliases + listed
            sampler.odds[player] = odds + listed
            _build_aliases(&players[player], aliases + listed, odds + listed)
            listed += players[player].count
    sampler.cost = spot.player_count * (60 if spot.omaha else 5)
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
        block.weight[deal] = 1
        for player in range(spot.player_count):
            deals.held[player][deal] = spot.players[player].combinations

    while count:
        block.count = <int>min(count, BLOCK)
        count -= block.count
        if sampler.in_turn:
            unit = _draw_weighted(sampler, &state, deals)
        else:
            _draw_ranges(sampler, &state, deals)
        for player in range(spot.player_count):
            if sampler.any_two[player]:
                _draw_any_two(&spot.players[player], &state, deals, deals.held[player])
            elif not spot.players[player].count:
                _draw_hole(sampler, &state, deals, player)
        _draw_cards(sampler, &state, deals, spot.missing, Draw(spot.board, spot.board_key))
        _evaluate(spot, deals)
        memset(counts, 0, spot.player_count * sizeof(Counts))
        show_down(spot, block, 1, counts)
        for player in range(spot.player_count):
            _add_up(sampler, deals, player, &counts[player], unit, tally)


cdef void _list_draws(Sampler* sampler, uint64_t deck) noexcept nogil:
    cdef Draw card
    cdef int other
    sampler.card_count = sampler.pair_count = 0
    while deck:
        card = Draw(bit(lowest_bit(deck)), sampler.spot.scale.card_key[card_at(lowest_bit(deck))])
        deck &= deck - 1
        for other in range(sampler.card_count):
            sampler.pairs[sampler.pair_count] = Draw(
                card.cards | sampler.cards[other].cards, card.key + sampler.cards[other].key
            )
            sampler.pair_count += 1
        sampler.cards[sampler.card_count] = card
        sampler.card_count += 1


cdef bint _is_any_two(const Sampler* sampler, const Player* player) noexcept nogil:
    cdef int index
    if sampler.spot.omaha or player.count == 1 or player.count != sampler.pair_count:
        return False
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
    for tries in range(1, PILOT_TRIES + 1):
        dealt += _try_ranges(sampler, &state, deals, 0)
        if dealt == PILOT_DEALS:
            sampler.cost += 3.0 * sampler.range_count * tries / dealt
            return True
    sampler.in_turn = True
    _set_odds(sampler, min(MOST_ROUNDS, 1 + PILOT_WORK // 20 // listed))
    dealt = 0
    for tries in range(1, PILOT_WORK // max(listed, 2000) + 1):
        dealt += _try_in_turn(sampler, &state, deals, 0) > 0
        if dealt == PILOT_DEALS:
            break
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
                odds[index], cards = player.combinations[index].weight, player.combinations[index].cards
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


cdef inline int _choose(uint64_t* fraction, int count) noexcept nogil:
    """Turn a random fraction into one of `count` (under 4,096) choices, and a new fraction."""
    cdef uint64_t scaled = fraction[0] * count
    fraction[0] = scaled & (bit(FRACTION_BITS) - 1)
    return scaled >> FRACTION_BITS


cdef inline uint64_t _fraction(uint64_t* state) noexcept nogil:
    return next_random(state) >> (64 - FRACTION_BITS)


cdef inline double _uniform(uint64_t* state) noexcept nogil:
    return <double>_fraction(state) / bit(FRACTION_BITS)


cdef inline bint _try_ranges(
    const Sampler* sampler, uint64_t* state, Deals* deals, int deal
) noexcept nogil:
    cdef const Player* player
    cdef const Combination* hand
    cdef Alias alias
    cdef uint64_t scaled, used = 0, shared = 0
    cdef int place, index
    for place in range(sampler.range_count):
        player = &sampler.spot.players[sampler.ranges[place]]
        scaled = (next_random(state) >> 22) * player.count  # 42 bits of fraction remain
        index = scaled >> 42
        alias = sampler.aliases[sampler.ranges[place]][index]
        # Arithmetic, where a branch would be mispredicted.
        index += (alias.other - index) * (<uint32_t>(scaled >> 10) >= alias.keep_below)
        hand = player.combinations + index
        deals.held[sampler.ranges[place]][deal] = hand
        shared |= used & hand.cards
        used |= hand.cards
        if place > 2 and shared:
            break
    deals.used[deal] = used
    return not shared


cdef void _draw_ranges(const Sampler* sampler, uint64_t* shared_state, Deals* deals) noexcept nogil:
    cdef uint64_t state = shared_state[0]
    cdef int deal = 0, count = deals.block.count
    if not sampler.range_count:
        memset(deals.used, 0, sizeof(deals.used))
        return
    while deal < count:
        deal += _try_ranges(sampler, &state, deals, deal)
    shared_state[0] = state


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
    _draw_cards(sampler, state, deals, sampler.spot.hole_size, Draw(0, 0))
    for deal in range(deals.block.count):
        cards, card_set = deals.drawn[deal].cards, 0
        deals.used[deal] |= cards
        while cards:
            card_set |= bit(card_at(lowest_bit(cards)))
            cards &= cards - 1
        describe_hole(&deals.unlisted[player][deal], card_set)
        deals.held[player][deal] = &deals.unlisted[player][deal]


cdef void _draw_cards(
    const Sampler* sampler, uint64_t* state, Deals* deals, int wanted, Draw start
) noexcept nogil:
    """Leave in `deals.drawn` the cards of `start` and `wanted` more."""
    cdef int deal
    for deal in range(deals.block.count):
        deals.drawn[deal] = start
    if wanted == 5 and bit_count(deals.used[0]) <= 8:  # with more out, five seldom all fit
        _add_cards(sampler, state, deals, 2, 1)
        return
    for _ in range(wanted // 2):
        _add_cards(sampler, state, deals, 1, 0)
    if wanted % 2:
        _add_cards(sampler, state, deals, 0, 1)


cdef inline void _add_cards(
    const Sampler* sampler, uint64_t* shared_state, Deals* deals, int pairs, int singles
) noexcept nogil:
    """Add cards to each deal. Those whose draw clashes wait for the next pass, and draw again."""
    cdef uint8_t waiting[BLOCK]
    cdef Draw added[BLOCK]
    cdef const Draw* draw
    cdef uint64_t fraction, cards, key, shared, state = shared_state[0]
    cdef int deal, place, step, failed, count = deals.block.count
    for deal in range(count):
        waiting[deal] = deal
    while count:
        failed = 0
        for place in range(count):
            deal = waiting[place]
            fraction = _fraction(&state)
            cards = key = shared = 0
            for step in range(pairs + singles):
                if step < pairs:
                    draw = &sampler.pairs[_choose(&fraction, sampler.pair_count)]
                else:
                    draw = &sampler.cards[_choose(&fraction, sampler.card_count)]
                shared |= cards & draw.cards
                cards |= draw.cards
                key += draw.key
            added[deal] = Draw(cards, key)
            waiting[failed] = deal
            failed += (shared | cards & (deals.used[deal] | deals.drawn[deal].cards)) != 0
        count = failed
    for deal in range(deals.block.count):
        deals.drawn[deal].cards += added[deal].cards
        deals.drawn[deal].key += added[deal].key
    shared_state[0] = state


cdef void _evaluate(const Spot* spot, Deals* deals) noexcept nogil:
    cdef uint16_t numbers[BLOCK]
    cdef uint8_t shifts[BLOCK]  # to the one suit that might make a flush
    cdef const Combination* hand
    cdef int16_t* high
    cdef int deal, player, count = deals.block.count
    for deal in range(count):
        numbers[deal] = number_of(spot.scale, deals.drawn[deal].key, 5)
        shifts[deal] = 16 * suit_of(suits_with(deals.drawn[deal].key, 3) | 0x8000)

    for player in range(spot.player_count):
        high = deals.block.high[player]
        if not spot.omaha:
            for deal in range(count):
                hand = deals.held[player][deal]
                high[deal] = max(
                    spot.high.plain[hand.pairs[0]][numbers[deal]],
                    spot.scale.flush[
                        (hand.cards | deals.drawn[deal].cards) >> shifts[deal] & ALL_RANKS
                    ],
                )
            continue
        _best_of_pairs(spot, spot.high, deals.held[player], numbers, count, high)
        if spot.low != NULL:
            _best_of_pairs(spot, spot.low, deals.held[player], numbers, count, deals.block.low[player])
        for deal in range(count):
            if suits_with(deals.drawn[deal].key, 3):
                high[deal] = max(high[deal], flush_value(
                    spot,
                    deals.held[player][deal].cards >> shifts[deal] & ALL_RANKS,
                    deals.drawn[deal].cards >> shifts[deal] & ALL_RANKS,
                ))


cdef void _best_of_pairs(
    const Spot* spot, const Boards* boards, const Combination** held, const uint16_t* numbers,
    int count, int16_t* values,
) noexcept nogil:
    cdef int deal, pair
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
