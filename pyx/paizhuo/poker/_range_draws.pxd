# Drawing the hands of players with ranges, for a block of deals.

from libc.stdint cimport uint64_t

from paizhuo.poker._sampler cimport Alias, Deals, Sampler
from paizhuo.poker._spot cimport Player


cdef void build_aliases(const Player* player, Alias* aliases, double* heights) noexcept nogil

cdef bint choose_method(Sampler* sampler, int listed, Deals* deals) noexcept nogil

cdef void draw_ranges(const Sampler* sampler, uint64_t* state, Deals* deals) noexcept nogil

cdef double draw_weighted(const Sampler* sampler, uint64_t* state, Deals* deals) noexcept nogil
