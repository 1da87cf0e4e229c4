"""Exact equity by rank multisets, with corrections for flushes."""

from libc.string cimport memcpy, memset

from paizhuo._bits cimport NIBBLE_ONES, bit, bit_count, lowest_bit
from paizhuo.poker._boards cimport Boards
from paizhuo.poker._groups cimport Groups
from paizhuo.poker._scales cimport Scale, number_of
from paizhuo.poker._showdown cimport EVERYONE, show_down
from paizhuo.poker._spot cimport (
    COUNTED_SUMS, PLAYER_SUMS, SHARE, CombinationSums, Spot, flush_value, in_suit,
)


cdef void count_matchups(
    const Matchups* matchups, int64_t start, int64_t stop, Workspace* work, Tally tally
) noexcept nogil:
    cdef const Spot* spot = matchups.spot
    cdef const Groups* groups
    cdef uint64_t live = 0
    cdef int64_t choice, rest
    cdef int player, suit, group
    for suit in range(4):
        live += _nibbles(in_suit(spot.live, suit))
    work.tally = tally
    work.correction_count = 0
    memset(work.slots, 0, sizeof(work.slots))
    memset(&work.block, 0, sizeof(Showdowns))

    for choice in range(start, stop):
        rest = choice
        work.left = live
        for player in range(spot.player_count):
            groups = &matchups.groups[player]
            group = <int>(rest % groups.count)
            rest //= groups.count
            work.first[player] = spot.players[player].combinations + groups.starts[group]
            work.end[player] = spot.players[player].combinations + groups.starts[group + 1]
            work.left -= work.first[player].ranks
            if work.left & 8 * NIBBLE_ONES:  # a borrow: a rank has run out
                break
        else:
            work.boards = 0
            _deal(matchups, work, 0, 0, 1)
            if work.boards:
                _add(spot, work, &work.by_ranks)
                _clear_corrections(spot, work)


cdef inline uint64_t _nibbles(int ranks) noexcept nogil:
    cdef uint64_t nibbles = 0
    while ranks:
        nibbles |= bit(4 * lowest_bit(ranks))
        ranks &= ranks - 1
    return nibbles


cdef void _deal(
    const Matchups* matchups, Workspace* work, int player, uint64_t used, double weight
) noexcept nogil:
    cdef const Combination* hand = work.first[player]
    while hand < work.end[player]:
        if not hand.cards & used:
            work.held[player] = hand
            if player + 1 < matchups.spot.player_count:
                _deal(matchups, work, player + 1, used | hand.cards, weight * hand.weight)
            else:
                _count_matchup(matchups, work, weight * hand.weight)
        hand += 1


cdef void _count_matchup(const Matchups* matchups, Workspace* work, double weight) noexcept nogil:
    cdef const Spot* spot = matchups.spot
    cdef Correction* corrections[4]
    cdef CombinationSums* sums
    cdef int64_t share
    cdef int index, player
    if not work.boards:
        _count_by_ranks(spot, work)
    if work.correction_count + 4 > MOST_CORRECTIONS:
        _clear_corrections(spot, work)
    work.by_ranks.weight += weight
    for index in range(matchups.suit_count):
        corrections[index] = _correction(matchups, work, matchups.suits[index])
        corrections[index].weight += weight
    for player in range(spot.player_count):
        share = work.by_ranks.counts[player].sums[<int>SHARE]
        for index in range(matchups.suit_count):
            share += corrections[index].counts[player].sums[<int>SHARE]
        sums = &work.tally.combinations[work.held[player].place]
        sums.weight += weight * work.boards
        sums.share += weight * share


cdef inline Correction* _correction(
    const Matchups* matchups, Workspace* work, int suit
) noexcept nogil:
    cdef const Spot* spot = matchups.spot
    cdef uint64_t pattern = matchups.likeness[suit]
    cdef Correction* correction
    cdef int player
    for player in range(spot.player_count):
        pattern = pattern << spot.hole_size | work.held[player].suited[suit]
    cdef int slot = pattern * 0x9E3779B97F4A7C15ULL >> 40 & (SLOTS - 1)
    while work.slots[slot]:
        correction = &work.corrections[work.slots[slot] - 1]
        if correction.pattern == pattern:
            return correction
        slot = (slot + 1) & (SLOTS - 1)
    correction = &work.corrections[work.correction_count]
    work.correction_count += 1
    work.slots[slot] = work.correction_count
    correction.pattern, correction.slot = pattern, slot
    _start(spot, correction)
    _correct(spot, work, suit, correction.counts)
    return correction


cdef inline void _start(const Spot* spot, Correction* correction) noexcept nogil:
    correction.weight = 0
    memset(correction.counts, 0, spot.player_count * sizeof(Counts))


cdef void _add(const Spot* spot, Workspace* work, const Correction* correction) noexcept nogil:
    cdef int player, index
    for player in range(spot.player_count):
        for index in range(<int>COUNTED_SUMS):
            work.tally.players[player * PLAYER_SUMS + index] += (
                correction.weight * correction.counts[player].sums[index]
            )


cdef void _clear_corrections(const Spot* spot, Workspace* work) noexcept nogil:
    cdef int index
    for index in range(work.correction_count):
        _add(spot, work, &work.corrections[index])
        work.slots[work.corrections[index].slot] = 0
    work.correction_count = 0


cdef void _list_draws(
    const Scale* scale, Draws* draws, uint64_t left, int wanted, uint64_t key, int weight
) noexcept nogil:
    """Add each way to take `wanted` more cards by rank from `left`."""
    cdef int card, held, taken, ways
    if not wanted:
        draws.keys[draws.count], draws.weights[draws.count] = key, weight
        draws.count += 1
        return
    while left:
        card = lowest_bit(left) & -4
        held = left >> card & 15
        left &= ~(<uint64_t>15 << card)
        ways = weight * held
        for taken in range(1, min(held, wanted - 1) + 1):
            _list_draws(
                scale, draws, left, wanted - taken, key + taken * scale.card_key[card], ways
            )
            ways = ways * (held - taken) // (taken + 1)
        if held >= wanted:
            draws.keys[draws.count] = key + wanted * scale.card_key[card]
            draws.weights[draws.count] = ways
            draws.count += 1


cdef void _count_by_ranks(const Spot* spot, Workspace* work) noexcept nogil:
    cdef Draws* draws = &work.draws
    cdef int index, player, start = 0, boards = 0
    draws.count = 0
    _list_draws(spot.scale, draws, work.left, spot.missing, spot.board_key, 1)
    for index in range(draws.count):
        work.numbers[index] = number_of(spot.scale, draws.keys[index], 5)
        boards += draws.weights[index]
    work.boards = boards
    for player in range(spot.player_count):
        work.high[player] = _by_board(spot, work, spot.high, player, work.best[player][0])
        if spot.low != NULL:
            work.low[player] = _by_board(spot, work, spot.low, player, work.best[player][1])

    _start(spot, &work.by_ranks)
    while start < draws.count:
        work.block.count = min(BLOCK, draws.count - start)
        for index in range(work.block.count):
            work.block.weight[index] = draws.weights[start + index]
        _fetch_values(spot, work, work.numbers + start)
        show_down(spot, &work.block, 1, EVERYONE, work.by_ranks.counts)
        start += BLOCK


cdef const int16_t* _by_board(
    const Spot* spot, Workspace* work, const Boards* boards, int player, int16_t* best
) noexcept nogil:
    """Return a player's values by board. For Omaha only the boards that can come are filled."""
    cdef const uint8_t* pairs = &work.held[player].pairs[0]
    cdef int index, pair, number
    cdef int16_t value
    if not spot.omaha:
        return boards.plain[pairs[0]]
    for index in range(work.draws.count):
        number, value = work.numbers[index], 0
        for pair in range(spot.pair_count):
            value = max(value, boards.plain[pairs[pair]][number])
        best[number] = value
    return best


cdef void _fetch_values(const Spot* spot, Workspace* work, const uint16_t* numbers) noexcept nogil:
    cdef const int16_t* values
    cdef size_t index, count = work.block.count
    cdef int player
    for player in range(spot.player_count):
        values = work.high[player]
        for index in range(count):
            work.block.high[player][index] = values[numbers[index]]
        if spot.low != NULL:
            values = work.low[player]
            for index in range(count):
                work.block.low[player][index] = values[numbers[index]]


cdef void _correct(const Spot* spot, Workspace* work, int suit, Counts* counts) noexcept nogil:
    cdef Suited* suited = &work.suited
    cdef int held[MOST_PLAYERS]
    cdef int player, size, index, needed = 6
    cdef int board = in_suit(spot.board, suit), free = in_suit(spot.live, suit)
    for player in range(spot.player_count):
        held[player] = in_suit(work.held[player].cards, suit)
        free &= ~held[player]
        if bit_count(held[player]) >= 2 or not spot.omaha:
            needed = min(needed, max(3, 5 - bit_count(held[player])))

    cdef uint64_t unsuited = work.left - _nibbles(free)
    for size in range(max(0, needed - bit_count(board)), spot.missing + 1):
        suited.count = work.draws.count = work.block.count = suited.players = 0
        _list_suited(spot.scale, suited, free, size, board, spot.board_key)
        for player in range(spot.player_count):
            for index in range(suited.count):
                suited.flushes[player][index] = flush_value(spot, held[player], suited.ranks[index])
            # Whether there is a flush depends only on how many cards are suited.
            if suited.count and suited.flushes[player][0]:
                suited.players |= 1 << player
        _list_draws(spot.scale, &work.draws, unsuited, spot.missing - size, 0, 1)
        for index in range(work.draws.count):
            _add_boards(spot, work, work.draws.keys[index], work.draws.weights[index], counts)
        _settle(spot, work, counts)


cdef void _list_suited(
    const Scale* scale, Suited* suited, int free, int wanted, int ranks, uint64_t key
) noexcept nogil:
    """Add each way to take `wanted` more of a suit's `free` ranks."""
    cdef int rank
    if not wanted:
        suited.ranks[suited.count], suited.keys[suited.count] = ranks, key
        suited.count += 1
        return
    while free:
        rank = lowest_bit(free)
        free &= free - 1
        _list_suited(
            scale, suited, free, wanted - 1, ranks | 1 << rank, key + scale.card_key[4 * rank]
        )


cdef void _add_boards(
    const Spot* spot, Workspace* work, uint64_t key, int16_t weight, Counts* counts
) noexcept nogil:
    """Add a board to the block for each set of suited cards, with the same other cards."""
    cdef const Scale* scale = spot.scale
    cdef size_t index, start, count, done = 0
    cdef int player
    while done < <size_t>work.suited.count:
        start = work.block.count
        count = min(BLOCK - start, work.suited.count - done)
        for index in range(count):
            work.numbers[start + index] = number_of(scale, key + work.suited.keys[done + index], 5)
        for index in range(count):
            work.block.weight[start + index] = weight
        for player in range(spot.player_count):
            memcpy(
                &work.flushes[player][start], &work.suited.flushes[player][done],
                count * sizeof(int16_t),
            )
        done += count
        work.block.count += <int>count
        if work.block.count == BLOCK:
            _settle(spot, work, counts)


cdef void _settle(const Spot* spot, Workspace* work, Counts* counts) noexcept nogil:
    """Take back the block's boards as they were counted by rank, and count them with flushes."""
    cdef int player, index, count = work.block.count
    if not count:
        return
    _fetch_values(spot, work, work.numbers)
    show_down(spot, &work.block, -1, work.suited.players, counts)
    for player in range(spot.player_count):
        for index in range(count):
            work.block.high[player][index] = max(
                work.block.high[player][index], work.flushes[player][index]
            )
    show_down(spot, &work.block, 1, work.suited.players, counts)
    work.block.count = 0
