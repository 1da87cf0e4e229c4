# Remembers who wins from positions. Each has a number of its own, so a verdict is never another's.

from libc.stdint cimport uint64_t
from libc.stdlib cimport calloc, free

from paizhuo._bits cimport lowest_bit
from paizhuo.doudizhu._position cimport SEATS
from paizhuo.doudizhu._table cimport (
    FOUR_WITH_SOLOS, KIND_COUNT, RANKS, SOLO_RUN, MoveData, count_of,
)


cdef enum:
    UNKNOWN = -1
    FEWEST_BITS = 10
    MOST_BITS = 24  # 128 MB; after that, new verdicts push old ones out
    BUCKET_BITS = 2
    BUCKET = 1 << BUCKET_BITS


cdef struct Verdicts:
    uint64_t* slots  # twice a position's number, and 1 if its mover wins; or 0
    int bits
    size_t room  # how many more may come before it grows


cdef struct Numbering:
    # What is left of a hand is a number with a digit for each rank, as high as it began.
    int steps[RANKS]
    int count


cdef inline void start_numbering(Numbering* numbering, uint64_t hand) noexcept nogil:
    cdef int rank
    numbering.count = 1
    for rank in range(RANKS):
        numbering.steps[rank] = numbering.count
        numbering.count *= count_of(hand, rank) + 1


cdef inline int number_of(const Numbering* numbering, uint64_t cards) noexcept nogil:
    cdef int rank, number = 0
    while cards:
        rank = lowest_bit(cards) >> 2
        number += count_of(cards, rank) * numbering.steps[rank]
        cards &= ~(<uint64_t>15 << 4 * rank)
    return number


cdef inline uint64_t position_number(
    uint64_t hands, int turn, const MoveData* last, int last_seat
) noexcept nogil:
    """One deck's hands have under 2**49 numbers together, so this is under 2**63."""
    cdef int shape = last.kind
    if SOLO_RUN <= shape < FOUR_WITH_SOLOS:
        shape = KIND_COUNT + 8 * (shape - SOLO_RUN) + (last.length & 7)
    return ((hands * SEATS + turn) * SEATS + last_seat) << 10 | shape << 4 | last.rank


cdef inline bint open_verdicts(Verdicts* verdicts, int bits) noexcept nogil:
    """Return False if there is no memory."""
    verdicts.slots = <uint64_t*>calloc(<size_t>1 << bits, sizeof(uint64_t))
    verdicts.bits, verdicts.room = bits, <size_t>1 << (bits - 1)
    return verdicts.slots != NULL


cdef inline int recall(const Verdicts* verdicts, uint64_t number) noexcept nogil:
    cdef const uint64_t* bucket = _bucket(verdicts, number)
    cdef int place
    for place in range(BUCKET):
        if bucket[place] >> 1 == number:
            return bucket[place] & 1
    return UNKNOWN


cdef inline void remember(Verdicts* verdicts, uint64_t number, bint wins) noexcept nogil:
    verdicts.room -= 1
    if not verdicts.room and verdicts.bits < MOST_BITS:
        _grow(verdicts)
    _put(verdicts, 2 * number + wins)


cdef inline size_t scattered(uint64_t number, int bits) noexcept nogil:
    return number * 0x9E3779B97F4A7C15ULL >> (64 - bits)


cdef inline uint64_t* _bucket(const Verdicts* verdicts, uint64_t number) noexcept nogil:
    return verdicts.slots + BUCKET * scattered(number, verdicts.bits - BUCKET_BITS)


cdef inline void _put(Verdicts* verdicts, uint64_t entry) noexcept nogil:
    cdef uint64_t* bucket = _bucket(verdicts, entry >> 1)
    cdef int place
    for place in range(BUCKET - 1, 0, -1):
        bucket[place] = bucket[place - 1]
    bucket[0] = entry


cdef inline void _grow(Verdicts* verdicts) noexcept nogil:
    """With no memory to be had, it stays as it is."""
    cdef Verdicts larger
    cdef size_t place
    if not open_verdicts(&larger, verdicts.bits + 2):
        return
    for place in range(<size_t>1 << verdicts.bits):
        if verdicts.slots[place]:
            _put(&larger, verdicts.slots[place])
    larger.room -= <size_t>1 << (verdicts.bits - 1)
    free(verdicts.slots)
    verdicts[0] = larger
