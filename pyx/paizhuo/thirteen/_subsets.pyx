"""Values the 286 fronts and 1,287 fives of a hand."""

from paizhuo.thirteen._rows cimport suits_of


cdef void value_subsets(const Ranking* ranking, Hand hand, Subsets* subsets) noexcept nogil:
    cdef const uint8_t* cards = subsets.cards
    cdef int suits[HAND_SIZE]
    cdef int first, second, third, subset, value
    subsets.second_copies = list_downwards(hand, subsets.cards)
    subsets.best_front = subsets.count = 0
    for first in range(HAND_SIZE):
        suits[first] = suits_of(cards[first])
    for first in range(HAND_SIZE - 2):
        for second in range(first + 1, HAND_SIZE - 1):
            for third in range(second + 1, HAND_SIZE):
                subset = 1 << first | 1 << second | 1 << third
                value = ranking.three[_number(ranking, 0, cards[third], cards[second], cards[first])]
                subsets.values[subset] = value
                subsets.best_front = max(subsets.best_front, value)
                _value_fives(
                    ranking, subsets, suits, subset, third,
                    _number(ranking, 2, cards[third], cards[second], cards[first]),
                    suits[first] & suits[second] & suits[third],
                )


cdef inline void _value_fives(
    const Ranking* ranking, Subsets* subsets, const int* suits,
    int top, int third, int number, int shared_suits,
) noexcept nogil:
    """Value the fives whose highest three cards are `top`, of which `third` is the last."""
    cdef int fourth, fifth, subset, value, count = subsets.count
    for fourth in range(third + 1, HAND_SIZE - 1):
        for fifth in range(fourth + 1, HAND_SIZE):
            subset = top | 1 << fourth | 1 << fifth
            value = ranking.five[shared_suits & suits[fourth] & suits[fifth] != 0][
                number
                + ranking.weight[1][subsets.cards[fourth]]
                + ranking.weight[0][subsets.cards[fifth]]
            ]
            subsets.values[subset] = value
            subsets.fives[count] = value << 16 | subset
            count += takes_first_copies(subsets.second_copies, subset)
    subsets.count = count


cdef inline int _number(const Ranking* ranking, int place, int low, int mid, int high) noexcept nogil:
    """Return the terms of three cards in a multiset's number, from `place` up."""
    return (
        ranking.weight[place][low] + ranking.weight[place + 1][mid] + ranking.weight[place + 2][high]
    )
