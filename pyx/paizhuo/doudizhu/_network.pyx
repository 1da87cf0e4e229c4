"""Runs the value network. Its inputs are sparse, and so are its layers' outputs after ReLU."""

cimport cython

from paizhuo.doudizhu._candidates cimport MOST_CANDIDATES, list_candidates
from paizhuo.doudizhu._features cimport FEATURES, MOST_FACTS, move_facts, situation_facts


ctypedef void (*AddRows)(
    float* out, const float* base, const float* matrix, size_t width, const uint16_t* rows,
    const float* scales, size_t count,
) noexcept nogil

cdef extern from "paizhuo/doudizhu/_layers.h" nogil:
    bint pz_has_avx2()
    AddRows pz_add_rows_portable
    AddRows pz_add_rows_avx2


cdef enum:
    CERTAIN = 30  # the log-odds of going out


cdef AddRows add_rows = pz_add_rows_avx2 if pz_has_avx2() else pz_add_rows_portable

LAYERS = (
    (FEATURES, FIRST_WIDTH),
    (FIRST_WIDTH, LATER_WIDTH),
    (LATER_WIDTH, LATER_WIDTH),
    (LATER_WIDTH, 1),
)


@cython.final
cdef class Network:
    """Takes one flat float32 array: for each of LAYERS, its matrix by input and then its bias."""

    def __cinit__(self, const float[::1] weights not None):
        if weights.shape[0] != sum([(inputs + 1) * outputs for inputs, outputs in LAYERS]):
            raise ValueError("the weights do not fit the network")
        self.weights = weights
        self.first = &weights[0]
        self.first_bias = self.first + <int>FEATURES * <int>FIRST_WIDTH
        self.second = self.first_bias + FIRST_WIDTH
        self.second_bias = self.second + FIRST_WIDTH * LATER_WIDTH
        self.third = self.second_bias + LATER_WIDTH
        self.third_bias = self.third + LATER_WIDTH * LATER_WIDTH
        self.last = self.third_bias + LATER_WIDTH
        self.last_bias = self.last + LATER_WIDTH

    cdef void sum_facts(
        self, float* out, const float* base, const uint16_t* facts, int count
    ) noexcept nogil:
        if base == NULL:
            base = self.first_bias
        add_rows(out, base, self.first, FIRST_WIDTH, facts, NULL, count)

    cdef int judge(
        self, const View* view, const Candidate* candidates, int count, float* log_odds
    ) noexcept nogil:
        cdef uint16_t facts[MOST_FACTS]
        cdef float situation[FIRST_WIDTH]
        cdef float first[FIRST_WIDTH]
        cdef float second[LATER_WIDTH]
        cdef float third[LATER_WIDTH]
        cdef float total
        cdef int place, unit, best = 0
        self.sum_facts(situation, NULL, facts, situation_facts(view, facts))
        for place in range(count):
            if not candidates[place].left:
                total = CERTAIN
            else:
                self.sum_facts(first, situation, facts, move_facts(view, &candidates[place], facts))
                _layer(second, self.second_bias, self.second, first, FIRST_WIDTH)
                _layer(third, self.third_bias, self.third, second, LATER_WIDTH)
                total = self.last_bias[0]
                for unit in range(LATER_WIDTH):
                    total += max(third[unit], <float>0) * self.last[unit]
                total = min(total, <float>(CERTAIN - 1))
            log_odds[place] = total
            if total > log_odds[best]:
                best = place
        return best

    cdef MoveData choose(self, const View* view, int* effort) noexcept nogil:
        cdef Candidate candidates[MOST_CANDIDATES]
        cdef float log_odds[MOST_CANDIDATES]
        cdef int count = list_candidates(view, candidates)
        if count == 1:
            return candidates[0].move
        effort[0] -= count + 1
        return candidates[self.judge(view, candidates, count, log_odds)].move


cdef inline void _layer(
    float* out, const float* bias, const float* matrix, const float* inputs, int size
) noexcept nogil:
    """Apply ReLU by listing only the positive inputs."""
    cdef uint16_t rows[FIRST_WIDTH]
    cdef float scales[FIRST_WIDTH]
    cdef int unit, count = 0
    for unit in range(size):
        rows[count] = unit
        scales[count] = inputs[unit]
        count += inputs[unit] > 0
    add_rows(out, bias, matrix, LATER_WIDTH, rows, scales, count)
