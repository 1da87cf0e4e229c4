"""Equity from random deals, a block at a time."""

from libc.stdint cimport int16_t, uint8_t, uint16_t
from libc.string cimport memset

from paizhuo.poker._boards cimport Boards
from paizhuo.poker._deck_draws cimport draw_any_two, draw_cards, draw_hole, list_draws
from paizhuo.poker._range_draws cimport build_aliases, choose_method, draw_ranges, draw_weighted
from paizhuo.poker._scales cimport ALL_RANKS, Scale, number_of, suits_with
from paizhuo.poker._showdown cimport BLOCK, EVERYONE, Counts, Showdowns, show_down
from paizhuo.poker._spot cimport (
    COUNTED_SUMS, LEVELS, MOST_PLAYERS, PLAYER_SUMS, SHARE, SPREAD, Combination, CombinationSums,
    Player, flush_value,
)
from paizhuo.poker._values cimport suit_of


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
    list_draws(sampler, spot.live & ~fixed)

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
            build_aliases(&players[player], aliases + listed, odds + listed)
            listed += players[player].count
    sampler.cost = spot.player_count * (60 if spot.omaha else 4 + spot.player_count)
    return choose_method(sampler, listed, deals)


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
            unit = draw_weighted(sampler, &state, deals)
        else:
            block.count = 0
            while block.count < min(count, BLOCK // 2):
                draw_ranges(sampler, &state, deals)
            block.count = <int>min(count, block.count)
            for deal in range(BLOCK):
                block.weight[deal] = 1
        count -= block.count
        for player in range(spot.player_count):
            if sampler.any_two[player]:
                draw_any_two(&spot.players[player], &state, deals, deals.held[player])
            elif not spot.players[player].count:
                draw_hole(sampler, &state, deals, player)
        draw_cards(sampler, &state, deals, spot.missing, spot.board, spot.board_key)
        _evaluate(spot, deals)
        memset(counts, 0, spot.player_count * sizeof(Counts))
        show_down(spot, block, 1, EVERYONE, counts)
        for player in range(spot.player_count):
            _add_up(sampler, deals, player, &counts[player], unit, tally)


cdef bint _weighs_alike(const Player* player) noexcept nogil:
    cdef int index
    for index in range(player.count):
        if player.combinations[index].weight != player.combinations[0].weight:
            return False
    return True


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
