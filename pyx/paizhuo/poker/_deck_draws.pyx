"""Draws random hands and boards, with few branches that depend on chance."""

from libc.stdint cimport uint8_t

from paizhuo._bits cimport bit, bit_count, lowest_bit
from paizhuo.poker._sampler cimport Deck, choose, random_fraction
from paizhuo.poker._showdown cimport BLOCK
from paizhuo.poker._spot cimport card_at, describe_hole


cdef void list_draws(Sampler* sampler, uint64_t deck) noexcept nogil:
    cdef Deck* singles = &sampler.singles
    cdef Deck* pairs = &sampler.pairs
    cdef uint64_t card, key
    cdef int other
    singles.count = pairs.count = 0
    while deck:
        card, key = bit(lowest_bit(deck)), sampler.spot.scale.card_key[card_at(lowest_bit(deck))]
        deck ^= card
        for other in range(singles.count):
            pairs.cards[pairs.count] = card | singles.cards[other]
            pairs.keys[pairs.count] = key + singles.keys[other]
            pairs.count += 1
        singles.cards[singles.count], singles.keys[singles.count] = card, key
        singles.count += 1


cdef void draw_any_two(
    const Player* player, uint64_t* shared_state, Deals* deals, const Combination** held
) noexcept nogil:
    cdef uint64_t fraction, state = shared_state[0]
    cdef int deal = 0, count = deals.block.count
    while deal < count:
        fraction = random_fraction(&state)
        held[deal] = player.combinations + choose(&fraction, player.count)
        deal += not held[deal].cards & deals.used[deal]
    for deal in range(count):
        deals.used[deal] |= held[deal].cards
    shared_state[0] = state


cdef void draw_hole(
    const Sampler* sampler, uint64_t* state, Deals* deals, int player
) noexcept nogil:
    cdef uint64_t cards, card_set
    cdef int deal
    draw_cards(sampler, state, deals, sampler.spot.hole_size, 0, 0)
    for deal in range(deals.block.count):
        cards, card_set = deals.cards[deal], 0
        deals.used[deal] |= cards
        while cards:
            card_set |= bit(card_at(lowest_bit(cards)))
            cards &= cards - 1
        describe_hole(&deals.unlisted[player][deal], card_set)
        deals.held[player][deal] = &deals.unlisted[player][deal]


cdef void draw_cards(
    const Sampler* sampler, uint64_t* state, Deals* deals, int wanted, uint64_t cards, uint64_t key
) noexcept nogil:
    """Give each deal `cards` and `wanted` more. Those whose draw clashes wait, and draw again."""
    cdef uint64_t added[BLOCK]
    cdef uint64_t keys[BLOCK]
    cdef uint8_t waiting[BLOCK]
    cdef const Deck* deck
    cdef int deal, left, count = deals.block.count
    # With more cards out, or a small deck, five seldom all fit.
    if wanted == 5 and bit_count(deals.used[0]) <= 8 and sampler.singles.count >= 32:
        left = _all_wait(waiting, count)
        while left:
            left = _try_five(sampler, state, deals, waiting, left)
        return
    for deal in range(count):
        deals.cards[deal], deals.keys[deal] = cards, key
    while wanted:
        deck = &sampler.pairs if wanted > 1 else &sampler.singles
        wanted -= min(wanted, 2)
        left = _all_wait(waiting, count)
        while left:
            left = _try_one(deck, state, deals.used, waiting, left, added, keys)
        for deal in range(count):
            deals.used[deal] |= added[deal]
            deals.cards[deal] |= added[deal]
            deals.keys[deal] += keys[deal]


cdef inline int _all_wait(uint8_t* waiting, int count) noexcept nogil:
    cdef int deal
    for deal in range(count):
        waiting[deal] = deal
    return count


cdef int _try_five(
    const Sampler* sampler, uint64_t* shared_state, Deals* deals, uint8_t* waiting, size_t count
) noexcept nogil:
    cdef const Deck* pairs = &sampler.pairs
    cdef const Deck* singles = &sampler.singles
    cdef uint64_t fraction, cards, merged, state = shared_state[0]
    cdef uint64_t pair_count = pairs.count, single_count = singles.count
    cdef size_t place, deal, first, second, last, failed = 0
    for place in range(count):
        fraction = random_fraction(&state)
        first = choose(&fraction, pair_count)
        second = choose(&fraction, pair_count)
        last = choose(&fraction, single_count)
        deal = waiting[place]
        cards = pairs.cards[first] + pairs.cards[second] + singles.cards[last]
        merged = pairs.cards[first] | pairs.cards[second] | singles.cards[last]
        deals.cards[deal] = cards
        deals.keys[deal] = pairs.keys[first] + pairs.keys[second] + singles.keys[last]
        waiting[failed] = deal
        failed += cards != merged & ~deals.used[deal]  # a repeat carries in the sum only
    shared_state[0] = state
    return <int>failed


cdef int _try_one(
    const Deck* deck, uint64_t* shared_state, const uint64_t* used, uint8_t* waiting, size_t count,
    uint64_t* cards, uint64_t* keys,
) noexcept nogil:
    cdef uint64_t fraction, choices = deck.count, state = shared_state[0]
    cdef size_t place, deal, index, failed = 0
    for place in range(count):
        fraction = random_fraction(&state)
        index, deal = choose(&fraction, choices), waiting[place]
        cards[deal], keys[deal] = deck.cards[index], deck.keys[index]
        waiting[failed] = deal
        failed += deck.cards[index] & used[deal] != 0
    shared_state[0] = state
    return <int>failed
