"""The bots' kernels, as Python calls."""

from libc.stdint cimport uint16_t, uint64_t

from paizhuo._random cimport seed_state
from paizhuo.doudizhu._lookahead cimport best_move
from paizhuo.doudizhu._moves cimport move_object
from paizhuo.doudizhu._network cimport Network, chance
from paizhuo.doudizhu._observation cimport Observation, acting_view
from paizhuo.doudizhu._plan cimport best_plan
from paizhuo.doudizhu._position cimport LANDLORD, View, quick_random_below, start_play
from paizhuo.doudizhu._ranks cimport Holding, read_holding
from paizhuo.doudizhu._rule cimport rule_move
from paizhuo.doudizhu._table cimport (
    MOVE_IDS, PASS_ID, card_count, count_of, list_moves, one_of, whole_deck,
)

from paizhuo._errors import CardError


cdef enum:
    KITTIES = 32


def random_choice(Observation observation, seed):
    cdef const View* view = acting_view(observation)
    cdef uint64_t state = seed_state(seed)
    cdef uint16_t ids[MOVE_IDS]
    cdef int count = list_moves(view.hand, view.shown.last, ids)
    return move_object(ids[quick_random_below(&state, count)])


def rule_choice(Observation observation):
    return move_object(rule_move(acting_view(observation)))


def strong_choice(Network network not None, Observation observation, seed, int effort):
    cdef const View* view = acting_view(observation)
    cdef uint64_t state = seed_state(seed)
    cdef int id
    with nogil:
        id = best_move(network, view, &state, effort)
    return move_object(id)


def plan_cost(hand):
    """Return the cost of the best plan for 17 cards: the lower, the better the hand."""
    return best_plan(_bidding_hand(hand)).cost


def landlord_chance(Network network not None, hand, seed):
    """Estimate how often 17 cards win as the landlord, over random kitties."""
    cdef uint64_t held = _bidding_hand(hand), state = seed_state(seed), kitty
    cdef uint16_t ids[MOVE_IDS]
    cdef float log_odds[MOVE_IDS]
    cdef View view
    cdef double total = 0
    cdef int best
    view.seat = LANDLORD
    with nogil:
        for _ in range(KITTIES):
            kitty = _draw_three(whole_deck() - held, &state)
            view.hand = held + kitty
            start_play(&view.shown, kitty)
            best = network.judge(&view, ids, list_moves(view.hand, PASS_ID, ids), log_odds)
            total += chance(log_odds[best])
    return total / KITTIES


cdef uint64_t _bidding_hand(object hand) except 0:
    cdef Holding held
    read_holding(hand, &held)
    if card_count(held.counts) != 17:
        raise CardError(f"expected 17 cards, got {card_count(held.counts)}")
    return held.counts


cdef uint64_t _draw_three(uint64_t cards, uint64_t* state) noexcept nogil:
    cdef uint64_t drawn = 0
    cdef int rank, place
    for _ in range(3):
        place = quick_random_below(state, card_count(cards - drawn))
        rank = 0
        while place >= count_of(cards - drawn, rank):
            place -= count_of(cards - drawn, rank)
            rank += 1
        drawn += one_of(rank)
    return drawn
