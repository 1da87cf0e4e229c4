"""Runs the network. Its inputs are sparse, and so are its layers' outputs after ReLU."""

from libc.math cimport tanh
from libc.stdint cimport uint16_t, uint64_t
from libc.string cimport memcpy, memset

from paizhuo._bits cimport lowest_bit
from paizhuo.doudizhu._features cimport (
    DEAL_WORDS, MOVE_WORDS, SITUATION_WORDS, describe_deal, describe_move, describe_situation,
)


ctypedef void (*AddRows)(
    float* out, const int8_t* matrix, size_t width, const uint16_t* rows, const float* scales,
    size_t count,
) noexcept nogil

cdef extern from "paizhuo/doudizhu/_layers.h" nogil:
    bint pz_has_avx2()
    AddRows pz_add_rows_portable
    AddRows pz_add_rows_avx2


cdef AddRows add_rows


cdef void init_network() noexcept nogil:
    global add_rows
    add_rows = pz_add_rows_avx2 if pz_has_avx2() else pz_add_rows_portable


cdef int judge(
    const Network* network, const View* view, const Clues* clues, const Candidate* candidates,
    int count, float* scores,
) noexcept nogil:
    cdef float state[WIDEST]
    cdef float shared[WIDEST]
    cdef float sums[WIDEST]
    cdef uint64_t facts[MOVE_WORDS]
    cdef int place, best = 0
    _read_situation(network, view, clues, state)
    memset(shared, 0, sizeof(shared))
    _add_layer(shared, &network.bridge, 0, network.bridge.rows, state)
    for place in range(count):
        memcpy(sums, shared, network.head.width * sizeof(float))
        describe_move(view, &candidates[place], facts)
        _add_facts(sums, &network.move, facts)
        _deepen(sums, &network.head)
        _read_out(&scores[place], 1, &network.scores, sums)
        if scores[place] > scores[best]:
            best = place
    return best


cdef Opinion opinion_of(
    const Network* network, const View* view, const Clues* clues
) noexcept nogil:
    cdef float state[WIDEST]
    cdef Opinion opinion
    _read_situation(network, view, clues, state)
    _read_out(<float*>&opinion, sizeof(Opinion) // sizeof(float), &network.opinions, state)
    _finish(&opinion.value)
    return opinion


cdef Value value_of(
    const Network* network, const Position* deal, const Clues* clues
) noexcept nogil:
    cdef uint64_t facts[DEAL_WORDS]
    cdef float sums[WIDEST]
    cdef Value value
    describe_deal(deal, clues, facts)
    memset(sums, 0, network.critic.width * sizeof(float))
    _add_facts(sums, &network.deal, facts)
    _deepen(sums, &network.critic)
    _read_out(<float*>&value, 2, &network.values, sums)
    _finish(&value)
    return value


cdef inline void _finish(Value* value) noexcept nogil:
    """The second sum is what bombs and springs add."""
    value.win = <float>tanh(value.win)
    value.points += value.win


cdef void _read_situation(
    const Network* network, const View* view, const Clues* clues, float* state
) noexcept nogil:
    cdef uint64_t facts[SITUATION_WORDS]
    describe_situation(view, clues, facts)
    memset(state, 0, network.trunk.width * sizeof(float))
    _add_facts(state, &network.situation, facts)
    _deepen(state, &network.trunk)


cdef void _add_facts(float* sums, const Matrix* matrix, const uint64_t* facts) noexcept nogil:
    cdef uint16_t rows[64 * SITUATION_WORDS]
    cdef float scales[64 * SITUATION_WORDS]
    cdef uint64_t left
    cdef int word, count = 0
    for word in range(matrix.rows // 64):
        left = facts[word]
        while left:
            rows[count] = 64 * word + lowest_bit(left)
            scales[count] = matrix.scales[rows[count]]
            count += 1
            left &= left - 1
    add_rows(sums, matrix.weights, matrix.width, rows, scales, count)


cdef void _deepen(float* sums, const Matrix* layers) noexcept nogil:
    cdef float inner[WIDEST]
    cdef int block, width = layers.width
    for block in range(layers.rows // (2 * width)):
        memset(inner, 0, width * sizeof(float))
        _add_layer(inner, layers, 2 * block * width, width, sums)
        _add_layer(sums, layers, (2 * block + 1) * width, width, inner)


cdef inline void _add_layer(
    float* sums, const Matrix* matrix, int first_row, int size, const float* inputs
) noexcept nogil:
    """Apply ReLU by listing only the positive inputs."""
    cdef uint16_t rows[WIDEST]
    cdef float scales[WIDEST]
    cdef int unit, count = 0
    for unit in range(size):
        rows[count] = first_row + unit
        scales[count] = inputs[unit] * matrix.scales[first_row + unit]
        count += inputs[unit] > 0
    add_rows(sums, matrix.weights, matrix.width, rows, scales, count)


cdef inline void _read_out(
    float* out, int columns, const Matrix* matrix, const float* inputs
) noexcept nogil:
    cdef int unit, column
    cdef float scale
    memset(out, 0, columns * sizeof(float))
    for unit in range(matrix.rows):
        scale = max(inputs[unit], <float>0) * matrix.scales[unit]
        for column in range(columns):
            out[column] += scale * matrix.weights[unit * matrix.width + column]
