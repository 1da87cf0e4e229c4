"""Draws the next seat's hand a rank at a time, so that it comes to the right number of cards."""

from libc.math cimport exp
from libc.string cimport memset

from paizhuo._random cimport next_random
from paizhuo.doudizhu._position cimport LANDLORD, next_seat, previous_seat, unseen_by
from paizhuo.doudizhu._table cimport count_of, one_of


cdef void prepare_guesses(
    Guesser* guesser, const View* view, const Opinion* opinion
) noexcept nogil:
    cdef uint64_t known = (view.open_hand or view.shown.kitty) if view.seat != LANDLORD else 0
    cdef uint64_t loose = unseen_by(view) - known
    cdef int rank, taken, count, size
    cdef double choices
    if next_seat(view.seat) != LANDLORD:
        known = 0
    memset(guesser, 0, sizeof(Guesser))
    guesser.ways[0][0] = 1
    for rank in range(RANKS):
        choices = 1
        for taken in range(count_of(loose, rank) + 1):
            count = count_of(known, rank) + taken
            guesser.weights[rank][count] = (
                choices if opinion == NULL else exp(opinion.next_hand[count][rank])
            )
            choices *= (count_of(loose, rank) - taken) / (taken + 1.0)
            for size in range(count, LARGEST_HAND + 1):
                guesser.ways[rank + 1][size] += (
                    guesser.weights[rank][count] * guesser.ways[rank][size - count]
                )


cdef void guess_deal(
    const Guesser* guesser, const View* view, uint64_t* state, Position* dealt
) noexcept nogil:
    cdef int rank, count, drawn, size = view.shown.counts[next_seat(view.seat)]
    cdef uint64_t hand = 0
    cdef double weight, left
    for rank in range(RANKS - 1, -1, -1):
        left = guesser.ways[rank + 1][size] * (next_random(state) >> 11) / 2.0 ** 53
        drawn = 0
        for count in range(min(size, 4) + 1):
            weight = guesser.weights[rank][count] * guesser.ways[rank][size - count]
            if weight > 0 and left >= 0:
                drawn = count
            left -= weight
        hand += drawn * one_of(rank)
        size -= drawn
    dealt.shown = view.shown
    dealt.hands[view.seat] = view.hand
    dealt.hands[next_seat(view.seat)] = hand
    dealt.hands[previous_seat(view.seat)] = unseen_by(view) - hand
