"""Finds the best five cards: any five, two and three as in Omaha, or with wild cards."""

from libc.string cimport memset

from paizhuo._bits cimport at_least, bit, bit_count, highest_bit, nibble_sum, rank_counts
from paizhuo._ranking cimport ACE, RANKS, next_multiset
from paizhuo.poker._scales cimport ACE_TO_FIVE, ALL_RANKS, DEUCE_TO_SEVEN, HIGH_VALUES


cdef enum:
    EIGHT_LOWS = 56  # five different ranks of the eight from the ace up
    STRAIGHT_RANKS = 0x11111


cdef void build_rules(Rules* rules, const Scale* scale, uint64_t wild, bint omaha) noexcept nogil:
    rules.scale = scale
    rules.deck = bit(4 * RANKS) - bit(scale.lowest_card) | wild
    rules.wild = wild
    rules.omaha = omaha
    if omaha:
        _join(rules, scale.value_count - EIGHT_LOWS if scale.order == ACE_TO_FIVE else 0)


cdef int hand_value(const Rules* rules, uint64_t hole, uint64_t board) noexcept nogil:
    cdef uint64_t cards = hole | board
    if rules.omaha:
        return _omaha_value(rules, hole, board)
    if cards & rules.wild:
        return _wild_value(rules.scale, cards & ~rules.wild, bit_count(cards & rules.wild))
    return any_five_value(rules.scale, cards, bit_count(cards))


cdef uint64_t best_five(const Rules* rules, uint64_t hole, uint64_t board) noexcept nogil:
    """Drop each card that the value can do without: wild ones first, then from the lowest up."""
    cdef int value = hand_value(rules, hole, board)
    cdef uint64_t card, rest, kept = hole | board, untried = kept
    if not value:
        return 0
    while bit_count(kept) > 5:
        card = bit(lowest_bit(untried & rules.wild or untried))
        untried ^= card
        rest = kept ^ card
        if rules.omaha and (bit_count(rest & hole) < 2 or bit_count(rest & board) < 3):
            continue
        if hand_value(rules, rest & hole, rest & board) == value:
            kept = rest
    return kept


cdef int suited_value(const Scale* scale, uint64_t cards, uint64_t key, int size) noexcept nogil:
    if scale.order == ACE_TO_FIVE:
        return plain_value(scale, key, size)
    # Five of a suit among seven leave too few for quads or a full house, so the flush is best.
    if scale.order != DEUCE_TO_SEVEN or size == 5:
        return scale.flush[suit_ranks(cards, suit_of(suits_with(key, 5)))]
    cdef uint64_t rest = cards  # but a low hand would rather do without it
    cdef int card, best = 0
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        best = max(
            best, keyed_value(scale, cards ^ bit(card), key - scale.card_key[card], size - 1)
        )
    return best


cdef int omaha_flush(const Scale* scale, int hole, int board) noexcept nogil:
    cdef int first, second, third, three, high, low, best = 0
    first = board
    while first:
        second = first & (first - 1)
        while second:
            third = second & (second - 1)
            while third:
                three = (first & -first) | (second & -second) | (third & -third)
                low = hole
                while low:
                    high = low & (low - 1)
                    while high:
                        best = max(best, scale.flush[three | (low & -low) | (high & -high)])
                        high &= high - 1
                    low &= low - 1
                third &= third - 1
            second &= second - 1
        first &= first - 1
    return best


cdef inline int _list_ranks(
    const Scale* scale, uint64_t cards, size_t* ranks, uint64_t* key
) noexcept nogil:
    cdef int count = 0
    while cards:
        key[0] += scale.card_key[lowest_bit(cards)]
        ranks[count] = lowest_bit(cards) >> 2
        cards &= cards - 1
        count += 1
    return count


cdef void _join(Rules* rules, int too_low) noexcept nogil:
    cdef const Scale* scale = rules.scale
    cdef int three[3]
    cdef int two[2]
    cdef int triple, pair, value
    cdef uint64_t key
    memset(three, 0, sizeof(three))
    for triple in range(MULTISETS_OF_3):
        memset(two, 0, sizeof(two))
        for pair in range(RANK_PAIRS):
            key = scale.card_key[4 * two[0]] + scale.card_key[4 * two[1]]
            for value in three:
                key += scale.card_key[4 * value]
            if three[0] == three[2] == two[0] == two[1]:
                value = 0
            else:
                value = plain_value(scale, key, 5)
            rules.joined[triple][pair] = value if value > too_low else 0
            next_multiset(two, 2)
        next_multiset(three, 3)


cdef int _omaha_value(const Rules* rules, uint64_t hole, uint64_t board) noexcept nogil:
    cdef const Scale* scale = rules.scale
    cdef const uint16_t* threes[10]
    cdef size_t ranks[MOST_HOLE_CARDS]
    cdef size_t low, middle, high, pair, count = 0
    cdef uint64_t board_key = 0, hole_key = 0
    cdef unsigned value, best = 0
    cdef int suit, three, size = _list_ranks(scale, board, ranks, &board_key)
    # A short board repeats its first three, so that every loop has a length to unroll it by.
    for high in range(2, 5):
        for middle in range(1, high):
            for low in range(middle):
                threes[count] = threes[0] if <int>high >= size else &rules.joined[
                    ranks[low] + scale.weight[1][ranks[middle]] + scale.weight[2][ranks[high]]
                ][0]
                count += 1
    size = _list_ranks(scale, hole, ranks, &hole_key)
    for high in range(1, <size_t>size):
        for low in range(high):
            pair = ranks[low] + scale.weight[1][ranks[high]]
            value = threes[0][pair]  # its own maximum, so that the pairs need not wait in line
            for three in range(1, 10):
                value = max(value, threes[three][pair])
            best = max(best, value)
    cdef unsigned suits = suits_with(board_key, 3) & suits_with(hole_key, 2)
    if suits:
        suit = suit_of(suits)
        return max(<int>best, omaha_flush(scale, suit_ranks(hole, suit), suit_ranks(board, suit)))
    return best


cdef int _wild_value(const Scale* scale, uint64_t naturals, int wilds) noexcept nogil:
    """Wild cards all join one rank, or fill a straight, or are a suit's highest missing cards."""
    cdef uint64_t counts = rank_counts(naturals), held = at_least(counts, 1), run
    cdef uint64_t key = key_of(scale, naturals)
    cdef int size = bit_count(naturals) + wilds, best = 0, low, suit, ranks
    if wilds >= 5:
        return HIGH_VALUES + 1 + ACE
    if at_least(counts, 5 - wilds):
        return HIGH_VALUES + 1 + highest_bit(at_least(counts, 5 - wilds)) // 4

    run = held
    while run:
        best = max(best, plain_value(scale, key + wilds * scale.card_key[lowest_bit(run)], size))
        run &= run - 1

    cdef unsigned suits = suits_with(key, 5 - wilds)
    for low in range(-1, RANKS - 4):
        run = <uint64_t>STRAIGHT_RANKS << 4 * low if low >= 0 else 0x1111 | bit(4 * ACE)
        if nibble_sum(run & ~held) <= wilds:
            best = max(best, plain_value(scale, key_of(scale, run), 5))
            for suit in range(4):
                if nibble_sum(run & ~(naturals >> suit)) <= wilds:
                    best = max(best, scale.flush[packed(run)])
    while suits:
        ranks = suit_ranks(naturals, suit_of(suits))
        for _ in range(wilds):
            ranks |= 1 << highest_bit(ALL_RANKS & ~ranks)
        best = max(best, scale.flush[ranks])
        suits &= suits - 1
    return best
