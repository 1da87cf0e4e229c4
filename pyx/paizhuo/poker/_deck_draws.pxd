# Drawing from what the ranges leave of the deck, for a block of deals.

from libc.stdint cimport uint64_t

from paizhuo.poker._sampler cimport Deals, Sampler
from paizhuo.poker._spot cimport Combination, Player


cdef void list_draws(Sampler* sampler, uint64_t deck) noexcept nogil

cdef void draw_any_two(
    const Player* player, uint64_t* shared_state, Deals* deals, const Combination** held
) noexcept nogil

cdef void draw_hole(
    const Sampler* sampler, uint64_t* state, Deals* deals, int player
) noexcept nogil

cdef void draw_cards(
    const Sampler* sampler, uint64_t* state, Deals* deals, int wanted, uint64_t cards, uint64_t key
) noexcept nogil
