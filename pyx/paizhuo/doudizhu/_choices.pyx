"""The bots' kernels, as Python calls."""

from libc.stdint cimport uint16_t, uint64_t

from paizhuo._random cimport seed_state
from paizhuo.doudizhu._candidates cimport MOST_CANDIDATES, Candidate, list_candidates, settled
from paizhuo.doudizhu._house cimport STANDARD
from paizhuo.doudizhu._lookahead cimport best_move, share_won
from paizhuo.doudizhu._move cimport move_object, move_of
from paizhuo.doudizhu._network cimport Network, chance
from paizhuo.doudizhu._observation cimport Observation, acting_view, any_view
from paizhuo.doudizhu._plan cimport best_plan
from paizhuo.doudizhu._position cimport LANDLORD, View, quick_random_below, start_play
from paizhuo.doudizhu._ranks cimport Holding, read_holding
from paizhuo.doudizhu._rule cimport rule_move
from paizhuo.doudizhu._table cimport (
    MOVE_IDS, MoveData, card_count, count_of, list_moves, one_of, whole_deck,
)

from paizhuo._errors import CardError


cdef enum:
    KITTIES = 32


def random_choice(Observation observation, seed):
    cdef const View* view = acting_view(observation)
    cdef uint64_t state = seed_state(seed)
    cdef uint16_t ids[MOVE_IDS]
    if view.house != STANDARD:
        moves = observation.legal_moves()
        return moves[quick_random_below(&state, len(moves))]
    cdef int count = list_moves(view.hand, &view.shown.last, ids)
    return move_object(ids[quick_random_below(&state, count)])


def rule_choice(Observation observation):
    cdef MoveData move = rule_move(acting_view(observation))
    return move_of(&move)


def strong_choice(Network network not None, Observation observation, seed, int effort):
    cdef const View* view = acting_view(observation)
    cdef uint64_t state = seed_state(seed)
    cdef MoveData move
    with nogil:
        move = best_move(network, view, &state, effort)
    return move_of(&move)


def hand_cost(Observation observation):
    """Return the cost of the best plan for a seat's cards, with each wild as it suits them best."""
    cdef const View* view = any_view(observation)
    return best_plan(settled(view.house, view.hand)).cost


def winning_share(Network network not None, Observation observation, seed, int deals):
    """Play out deals that fit what a seat has seen, and return the share that its side wins."""
    cdef const View* view = any_view(observation)
    cdef uint64_t state = seed_state(seed)
    cdef float share
    with nogil:
        share = share_won(network, view, &state, deals)
    return share


def plan_cost(hand):
    """Return the cost of the best plan for 17 cards: the lower, the better the hand."""
    return best_plan(_bidding_hand(hand)).cost


def landlord_chance(Network network not None, hand, seed):
    """Estimate how often 17 cards win as the landlord, over random kitties."""
    cdef uint64_t held = _bidding_hand(hand), state = seed_state(seed), kitty
    cdef Candidate candidates[MOST_CANDIDATES]
    cdef float log_odds[MOST_CANDIDATES]
    cdef View view
    cdef double total = 0
    cdef int best
    view.seat, view.house, view.open_hand = LANDLORD, STANDARD, 0
    with nogil:
        for _ in range(KITTIES):
            kitty = _draw_three(whole_deck() - held, &state)
            view.hand = held + kitty
            start_play(&view.shown, kitty)
            best = network.judge(&view, candidates, list_candidates(&view, candidates), log_odds)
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
