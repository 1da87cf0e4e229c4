"""Groups combinations by their ranks, and guesses how long their matchups take."""

from libc.stdint cimport uint64_t
from libc.stdlib cimport qsort
from libc.string cimport memset

from paizhuo._bits cimport bit, bit_count, lowest_bit
from paizhuo.poker._spot cimport Combination, Player, in_suit


cdef enum:
    LONGEST_CHOICE = 60_000_000  # nanoseconds, which is how long Ctrl-C may have to wait


cdef void plan_matchups(Matchups* matchups, Spot* spot, int* starts) noexcept nogil:
    cdef Groups* groups
    cdef int player, suit, other
    matchups.spot = spot
    matchups.suit_count = 0
    for suit in range(4):
        if bit_count(in_suit(spot.board, suit)) + spot.missing >= 3:
            matchups.suits[matchups.suit_count] = suit
            matchups.suit_count += 1
        for other in range(suit, -1, -1):
            if (
                in_suit(spot.board, other) == in_suit(spot.board, suit)
                and in_suit(spot.live, other) == in_suit(spot.live, suit)
            ):
                matchups.likeness[suit] = other

    for player in range(spot.player_count):
        qsort(
            spot.players[player].combinations, spot.players[player].count, sizeof(Combination),
            _compare_ranks,
        )
        matchups.groups[player].starts = starts
        starts += spot.players[player].count + 1
        _group(&matchups.groups[player], &spot.players[player], spot.players[player].count)

    for player in range(spot.player_count):
        groups = &matchups.groups[player]
        while groups.largest > 1 and _choice_cost(matchups, _most_deals(matchups)) > LONGEST_CHOICE:
            _group(groups, &spot.players[player], (groups.largest + 1) // 2)


cdef double group_choices(const Matchups* matchups) noexcept nogil:
    cdef double choices = 1
    cdef int player
    for player in range(matchups.spot.player_count):
        choices *= matchups.groups[player].count
    return choices


cdef double matchups_cost(const Matchups* matchups) noexcept nogil:
    cdef double deals = 1, choices = group_choices(matchups)
    cdef int player
    for player in range(matchups.spot.player_count):
        deals *= matchups.spot.players[player].count
    if choices > 1:
        deals *= _chance_to_fit(matchups.spot)
    return choices * _choice_cost(matchups, deals / choices)


cdef int _compare_ranks(const void* first, const void* second) noexcept nogil:
    cdef const Combination* one = <const Combination*>first
    cdef const Combination* other = <const Combination*>second
    if one.ranks != other.ranks:
        return 1 if one.ranks > other.ranks else -1
    return one.place - other.place


cdef void _group(Groups* groups, const Player* player, int most) noexcept nogil:
    cdef uint64_t patterns = 0
    cdef int index, suit, size = 0
    groups.count = groups.largest = groups.patterns = 0
    for index in range(player.count):
        if size in (0, most) or (
            player.combinations[index].ranks != player.combinations[index - 1].ranks
        ):
            groups.starts[groups.count] = index
            groups.count += 1
            size = patterns = 0
        size += 1
        for suit in range(4):
            patterns |= bit(player.combinations[index].suited[suit])
        groups.patterns = max(groups.patterns, bit_count(patterns))
        groups.largest = max(groups.largest, size)
    groups.starts[groups.count] = player.count


cdef double _most_deals(const Matchups* matchups) noexcept nogil:
    cdef double deals = 1
    cdef int player
    for player in range(matchups.spot.player_count):
        deals *= matchups.groups[player].largest
    return deals


cdef double _chance_to_fit(const Spot* spot) noexcept nogil:
    """Guess how often no two players want the same card, as if each two did so by themselves."""
    cdef double held[MOST_PLAYERS][64]
    cdef double shared, chance = 1
    cdef uint64_t cards
    cdef int player, other, index
    memset(held, 0, sizeof(held))
    for player in range(spot.player_count):
        for index in range(spot.players[player].count):
            cards = spot.players[player].combinations[index].cards
            while cards:
                held[player][lowest_bit(cards)] += 1.0 / spot.players[player].count
                cards &= cards - 1
        for other in range(player):
            shared = 0
            for index in range(64):
                shared += held[player][index] * held[other][index]
            chance /= 1 + shared + shared * shared / 2
    return chance


cdef double _choice_cost(const Matchups* matchups, double deals) noexcept nogil:
    """Guess the nanoseconds for one group of each player, which make `deals` matchups."""
    cdef const Spot* spot = matchups.spot
    cdef double[6] by_ranks = [60, 70, 200, 1000, 4000, 15000]  # for a player, by missing cards
    cdef double[6] by_suit = [120, 130, 200, 600, 2500, 11000]
    cdef double patterns = 0
    cdef int index, player
    for index in range(matchups.suit_count):
        patterns += matchups.likeness[matchups.suits[index]] == matchups.suits[index]
    for player in range(spot.player_count):
        patterns *= matchups.groups[player].patterns
    cdef double showdowns = (
        min(deals, 1) * by_ranks[spot.missing]
        + min(matchups.suit_count * deals, patterns) * by_suit[spot.missing]
    )
    return spot.player_count * (20 + 6 * deals + showdowns * (1 + spot.omaha + (spot.low != NULL)))
