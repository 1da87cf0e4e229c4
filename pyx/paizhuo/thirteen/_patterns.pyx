"""Finds every pair, straight, flush and so on in a hand without jokers or copies."""

from libc.string cimport memset

from paizhuo._bits cimport (
    NIBBLE_ONES, at_least, bit, highest_bit, lowest_bit, nibble_sum, of_rank, of_suit, rank_counts,
)
from paizhuo._ranking cimport (
    ACE, CONSECUTIVE_PAIRS, HIGH_CARD, NO_WHEEL, PAIR, QUADS, TRIPS, TWO_PAIR, category_of,
    value_of_five,
)


cdef enum:
    MOST_PAIRS = 18  # in three quads
    MOST_TRIPS = 12


cdef struct Finder:
    const Ranking* ranking
    uint64_t hand
    Pattern* patterns
    int count


cdef void build_ceilings(Ceilings* ceilings, const Ranking* ranking) noexcept nogil:
    cdef int value, category, first, third
    memset(ceilings, 0, sizeof(Ceilings))
    for value in range(1, ranking.value_count + 1):
        category = category_of(ranking, value)
        first = (ranking.key[value] >> 16 & 15) - 1
        third = (ranking.key[value] >> 8 & 15) - 1
        if category == HIGH_CARD:
            ceilings.high_card = value
        elif category == PAIR:
            ceilings.pair[first] = value
        elif category == TWO_PAIR or category == CONSECUTIVE_PAIRS:
            ceilings.two_pair[first][third] = value
        elif category == TRIPS:
            ceilings.trips[first] = value
        elif category == QUADS:
            ceilings.quads[first] = value


cdef int find_patterns(
    const Ranking* ranking, const Ceilings* ceilings, uint64_t hand, Pattern* patterns
) noexcept nogil:
    # Finding them roughly from high to low leaves little for the insertion sort to do.
    cdef Finder finder = Finder(ranking, hand, patterns, 0)
    cdef uint64_t counts = rank_counts(hand)
    cdef int suit
    for suit in range(4):
        if nibble_sum((hand >> suit) & NIBBLE_ONES) >= 5:
            _add_flushes(&finder, 0, of_suit(hand, suit), 5)
    _add_straights(&finder, at_least(counts, 1))
    _add_groups(&finder, ceilings, at_least(counts, 2))
    return finder.count


cdef inline void _add(Finder* finder, uint64_t cards, int size, int ceiling) noexcept nogil:
    cdef int place = finder.count
    while place and finder.patterns[place - 1].ceiling < ceiling:
        finder.patterns[place] = finder.patterns[place - 1]
        place -= 1
    finder.patterns[place] = Pattern(cards, size, ceiling)
    finder.count += 1


cdef inline void _add_five(Finder* finder, uint64_t cards) noexcept nogil:
    _add(finder, cards, 5, value_of_five(finder.ranking, cards))


cdef void _add_flushes(Finder* finder, uint64_t chosen, uint64_t left, int wanted) noexcept nogil:
    if not wanted:
        _add_five(finder, chosen)
        return
    cdef uint64_t card
    while left:
        card = bit(highest_bit(left))
        left ^= card
        _add_flushes(finder, chosen | card, left, wanted - 1)


cdef void _add_straights(Finder* finder, uint64_t held) noexcept nogil:
    cdef uint64_t starts = held & held >> 4 & held >> 8 & held >> 12 & held >> 16
    cdef uint64_t wheel = 0x1111 | bit(4 * ACE)
    while starts:
        _add_runs(finder, 0, <uint64_t>0x11111 << highest_bit(starts))
        starts ^= bit(highest_bit(starts))
    if finder.ranking.order.wheel != NO_WHEEL and held & wheel == wheel:
        _add_runs(finder, 0, wheel)


cdef void _add_runs(Finder* finder, uint64_t chosen, uint64_t ranks_left) noexcept nogil:
    """Add each way to take one card of every rank left, but for those already found as flushes."""
    if not ranks_left:
        if of_suit(chosen, lowest_bit(chosen) & 3) != chosen:
            _add_five(finder, chosen)
        return
    cdef uint64_t options = of_rank(finder.hand, lowest_bit(ranks_left) >> 2)
    while options:
        _add_runs(finder, chosen | bit(lowest_bit(options)), ranks_left & (ranks_left - 1))
        options &= options - 1


cdef void _add_groups(Finder* finder, const Ceilings* ceilings, uint64_t paired) noexcept nogil:
    """Add the patterns made of cards of equal rank."""
    cdef uint64_t pairs[MOST_PAIRS]
    cdef uint64_t trips[MOST_TRIPS]
    cdef uint64_t group, subset
    cdef int rank, size, one, other, pair_count = 0, trips_count = 0

    while paired:
        rank = highest_bit(paired) >> 2
        paired ^= bit(4 * rank)
        group = of_rank(finder.hand, rank)
        subset = group
        while subset:
            size = <int>(rank_counts(subset) >> 4 * rank)
            if size == 2:
                pairs[pair_count] = subset
                pair_count += 1
            elif size == 3:
                trips[trips_count] = subset
                trips_count += 1
            elif size == 4:
                _add(finder, subset, 4, ceilings.quads[rank])
            subset = (subset - 1) & group

    for one in range(trips_count):
        for other in range(pair_count):
            if _rank(trips[one]) != _rank(pairs[other]):
                _add_five(finder, trips[one] | pairs[other])
    for one in range(trips_count):
        _add(finder, trips[one], 3, ceilings.trips[_rank(trips[one])])
    for one in range(pair_count):
        rank = _rank(pairs[one])
        for other in range(one + 1, pair_count):
            if rank != _rank(pairs[other]):
                _add(
                    finder, pairs[one] | pairs[other], 4,
                    ceilings.two_pair[rank][_rank(pairs[other])],
                )
    for one in range(pair_count):
        _add(finder, pairs[one], 2, ceilings.pair[_rank(pairs[one])])


cdef inline int _rank(uint64_t group) noexcept nogil:
    return lowest_bit(group) >> 2
