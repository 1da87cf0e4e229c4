# One of many games that go on at once, and that deal again as they end.

from libc.stdint cimport uint16_t, uint64_t
from libc.string cimport memmove

from paizhuo.doudizhu._position cimport LANDLORD, SEATS, Position, advance, deal, is_over
from paizhuo.doudizhu._agents.rows cimport REMEMBERED
from paizhuo.doudizhu._table cimport PASS_ID, PASSING, MoveData, holds, move_beats


cdef struct Table:
    Position position
    uint64_t state  # its own, so that its deals do not depend on anyone's play
    uint16_t recent[REMEMBERED]
    uint16_t landlord_moves


cdef inline void deal_table(Table* table) noexcept nogil:
    cdef int place
    deal(&table.position, &table.state)
    for place in range(REMEMBERED):
        table.recent[place] = PASS_ID
    table.landlord_moves = 0


cdef inline bint is_legal(const Position* position, const MoveData* move) noexcept nogil:
    if move.kind == PASSING:
        return position.shown.last.kind != PASSING
    return holds(position.hands[position.shown.turn], move.cards) and move_beats(
        move, &position.shown.last
    )


cdef inline bint step_table(Table* table, const MoveData* move, float* points) noexcept nogil:
    """Play a legal move. If it ends the game, write each seat's points, and deal again."""
    cdef const Position* now = &table.position
    table.landlord_moves += now.shown.turn == LANDLORD and move.kind != PASSING
    memmove(&table.recent[0], &table.recent[1], (REMEMBERED - 1) * sizeof(uint16_t))
    table.recent[REMEMBERED - 1] = move.id
    advance(&table.position, move)
    if not is_over(&now.shown):
        return False
    cdef bint won = now.shown.turn == LANDLORD
    cdef bint spring = (
        not (now.shown.played[1] | now.shown.played[2]) if won else table.landlord_moves == 1
    )
    cdef int seat, stake = (1 if won else -1) * (1 << (now.shown.bombs + spring))
    for seat in range(SEATS):
        points[seat] = 2 * stake if seat == LANDLORD else -stake
    deal_table(table)
    return True
