"""Branch and bound over patterns, which finds the exact best of a hand's 72,072 splits.

Every split is reached through the patterns of its own back and middle (the empty pattern for high
card). On that path a pattern's ceiling is at least its row's value, and `worth` rises with each
row, so a branch whose ceilings are not worth more than the best so far can be dropped whole. Other
paths may reach the same split, with kickers that improve on the pattern. That does no harm,
because a finished split is judged by its true values.
"""

from libc.math cimport INFINITY

from paizhuo._bits cimport at_least, bit, highest_bit, rank_counts
from paizhuo._ranking cimport value_of_five, value_of_three
from paizhuo.thirteen._deck cimport HAND_SIZE
from paizhuo.thirteen._patterns cimport MOST_PATTERNS, Pattern, find_patterns


cdef struct Search:
    const Strategy* strategy
    const Ranking* ranking
    const uint8_t* barred
    Shortlist* shortlist
    uint64_t hand
    uint64_t front
    int front_value


cdef void search(
    const Strategy* strategy, uint64_t hand, const uint8_t* barred, Shortlist* shortlist
) noexcept nogil:
    cdef Search state = Search(strategy, strategy.ranking, barred, shortlist, hand, 0, 0)
    cdef Pattern patterns[MOST_PATTERNS]
    cdef int count = find_patterns(strategy.ranking, &strategy.ceilings, hand, patterns)
    patterns[count] = Pattern(0, 0, strategy.ceilings.high_card)
    count += 1
    shortlist.count, shortlist.floor = 0, -INFINITY

    cdef const Pattern* back
    cdef const Pattern* middle
    cdef int first, second, front_ceiling, any_front = _front_ceiling(strategy, hand)
    for first in range(count):
        back = &patterns[first]
        if not _promising(&state, any_front, back.ceiling, back.ceiling):
            break
        front_ceiling = _front_ceiling(strategy, hand ^ back.cards)
        for second in range(first, count):
            middle = &patterns[second]
            if middle.cards & back.cards:
                continue
            if not _promising(&state, front_ceiling, middle.ceiling, back.ceiling):
                break
            _try_fronts(&state, middle, back)


cdef inline bint _promising(const Search* state, int front, int middle, int back) noexcept nogil:
    return worth(state.strategy, min(front, middle), middle, back) > state.shortlist.floor


cdef inline int _front_ceiling(const Strategy* strategy, uint64_t cards) noexcept nogil:
    """Return a value that no three of these cards exceed."""
    cdef uint64_t counts = rank_counts(cards), top = 0
    if at_least(counts, 3):
        return strategy.ceilings.trips[highest_bit(at_least(counts, 3)) >> 2]
    if at_least(counts, 2):
        return strategy.ceilings.pair[highest_bit(at_least(counts, 2)) >> 2]
    for _ in range(3):
        top |= bit(highest_bit(cards ^ top))
    return value_of_three(strategy.ranking, top)


cdef void _try_fronts(Search* state, const Pattern* middle, const Pattern* back) noexcept nogil:
    cdef uint64_t spare = state.hand ^ middle.cards ^ back.cards, left = spare
    if not _promising(state, _front_ceiling(state.strategy, spare), middle.ceiling, back.ceiling):
        return

    # High cards first: they make the best fronts, which raise the floor early.
    cdef int cards[HAND_SIZE]
    cdef int high, mid, low, value, count = HAND_SIZE - middle.size - back.size
    cdef int hopeless = 0  # the highest front yet that was too low
    cdef const Ranking* ranking = state.ranking
    for high in range(count):
        cards[high] = highest_bit(left)
        left ^= bit(cards[high])
    for high in range(count - 2):
        for mid in range(high + 1, count - 1):
            for low in range(mid + 1, count):
                value = ranking.three[
                    ranking.weight[0][cards[low]]
                    + ranking.weight[1][cards[mid]]
                    + ranking.weight[2][cards[high]]
                ]
                if value <= hopeless or value > middle.ceiling:
                    continue
                if not _promising(state, value, middle.ceiling, back.ceiling):
                    hopeless = value
                elif not _is_barred(state, value, middle.ceiling, back.ceiling):
                    state.front = bit(cards[high]) | bit(cards[mid]) | bit(cards[low])
                    state.front_value = value
                    _try_kickers(state, middle.cards, spare ^ state.front, 5 - middle.size)


cdef void _try_kickers(Search* state, uint64_t middle, uint64_t spare, int wanted) noexcept nogil:
    """Finish the middle from `spare` in every way. The back takes what is left."""
    if not wanted:
        _try_split(state, middle, state.hand ^ state.front ^ middle)
        return
    cdef uint64_t card
    while spare:
        card = bit(highest_bit(spare))
        spare ^= card
        _try_kickers(state, middle | card, spare, wanted - 1)


cdef inline void _try_split(Search* state, uint64_t middle, uint64_t back) noexcept nogil:
    cdef int middle_value = value_of_five(state.ranking, middle)
    cdef int back_value = value_of_five(state.ranking, back)
    # Two patterns with one ceiling are visited in one order only, so kickers decide here.
    if middle_value > back_value:
        middle, back = back, middle
        middle_value, back_value = back_value, middle_value
    if state.front_value > middle_value:
        return
    cdef Split split
    split.worth = worth(state.strategy, state.front_value, middle_value, back_value)
    if split.worth <= state.shortlist.floor:
        return
    if _is_barred(state, state.front_value, middle_value, back_value):
        return
    split.rows[FRONT] = Hand(state.front, 0)
    split.rows[MIDDLE] = Hand(middle, 0)
    split.rows[BACK] = Hand(back, 0)
    split.values[FRONT] = state.front_value
    split.values[MIDDLE] = middle_value
    split.values[BACK] = back_value
    admit(state.shortlist, &split)


cdef inline bint _is_barred(const Search* state, int front, int middle, int back) noexcept nogil:
    return is_barred(state.strategy, state.barred, front, middle, back)


cdef void admit(Shortlist* shortlist, const Split* split) noexcept nogil:
    cdef int place, kept = 0
    for place in range(shortlist.count):
        if _covers(&shortlist.splits[place], split):
            return
    for place in range(shortlist.count):
        if not _covers(split, &shortlist.splits[place]):
            shortlist.splits[kept] = shortlist.splits[place]
            kept += 1

    shortlist.count = min(kept + 1, shortlist.capacity)
    place = shortlist.count - 1
    while place and shortlist.splits[place - 1].worth < split.worth:
        shortlist.splits[place] = shortlist.splits[place - 1]
        place -= 1
    shortlist.splits[place] = split[0]
    if shortlist.count == shortlist.capacity:
        shortlist.floor = shortlist.splits[shortlist.count - 1].worth


cdef inline bint _covers(const Split* one, const Split* other) noexcept nogil:
    return (
        one.values[FRONT] >= other.values[FRONT]
        and one.values[MIDDLE] >= other.values[MIDDLE]
        and one.values[BACK] >= other.values[BACK]
    )
