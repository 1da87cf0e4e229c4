"""Games in progress, which stop wherever a seat has a choice."""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport int32_t, uint16_t, uint64_t
from libc.string cimport memset

from paizhuo._random cimport seed_state
from paizhuo.doudizhu._candidates cimport (
    MOST_CANDIDATES, Candidate, list_candidates, list_sensible,
)
from paizhuo.doudizhu._clues cimport Clues, is_spring, note_move
from paizhuo.doudizhu._features cimport (
    HIDDEN_MOVE_WORDS, HIDDEN_WORDS, MOVE_WORDS, SITUATION_WORDS, describe_hidden, describe_move,
    describe_situation, hidden_answers,
)
from paizhuo.doudizhu._plan cimport best_plan
from paizhuo.doudizhu._position cimport (
    LANDLORD, SEATS, Position, View, advance, are_opponents, deal, is_over, next_seat,
    quick_random_below, view_of,
)
from paizhuo.doudizhu._rule cimport rule_move
from paizhuo.doudizhu._table cimport BOMB, PASSING, MoveData, move_table

import numpy as np

WORDS = (SITUATION_WORDS, MOVE_WORDS)
WORDS_WITH_HIDDEN = (SITUATION_WORDS + HIDDEN_WORDS, MOVE_WORDS + HIDDEN_MOVE_WORDS)

cdef const MoveData* TABLE = move_table()


cdef struct Game:
    Position position
    Clues clues
    int rule_side  # a seat of the side that the rule bot plays, or -1
    int factor  # by which the stake has grown since the last choice


cdef class Games:
    """Fills the arrays that it is given, which are its share of a batch.

    `situations` has a row for each game. `moves` has one for each choice in any of them, and
    `owners` names its game, counting from `first`; a spare row has the complement of some game's.
    `outcomes` has two numbers for each game's last choice: 1 if that ended it, and the factor of
    the stake, negative if the winner or the next to choose is an opponent.
    """

    cdef Game* games
    cdef uint16_t[::1] ids
    cdef uint64_t[:, ::1] situations, moves
    cdef int32_t[::1] owners
    cdef float[:, ::1] outcomes
    cdef uint64_t state
    cdef int first

    def __cinit__(self, situations, moves, owners, outcomes, int first, seed, bint against_rule):
        self.situations, self.moves, self.owners, self.outcomes = situations, moves, owners, outcomes
        self.first, self.state = first, seed_state(seed)
        self.ids = np.zeros(len(moves), np.uint16)
        self.games = <Game*>PyMem_Calloc(len(situations), sizeof(Game))
        if self.games == NULL:
            raise MemoryError
        cdef int number
        for number in range(len(situations)):
            self.games[number].rule_side = number % 2 if against_rule else -1
            _start_midway(&self.games[number], &self.state)
        self._describe()

    def __dealloc__(self):
        PyMem_Free(self.games)

    def step(self, const int32_t[::1] rows not None):
        """Make a move in each game, named by its row of `moves`. A finished game is dealt again."""
        cdef int number, chooser
        cdef Game* game
        with nogil:
            for number in range(rows.shape[0]):
                game = &self.games[number]
                chooser, game.factor = game.position.shown.turn, 1
                _play(game, &TABLE[self.ids[rows[number]]])
                _play_to_choice(game)
                if are_opponents(chooser, game.position.shown.turn):
                    game.factor = -game.factor
                self.outcomes[number, 0] = is_over(&game.position.shown)
                self.outcomes[number, 1] = game.factor
                while is_over(&game.position.shown):
                    _start(game, &self.state)
            self._describe()

    cdef void _describe(self) noexcept nogil:
        cdef Candidate candidates[MOST_CANDIDATES]
        cdef int number, place, count, row = 0, games = self.situations.shape[0]
        cdef const Position* position
        cdef View view
        for number in range(games):
            position = &self.games[number].position
            view = view_of(position, position.shown.turn)
            describe_situation(&view, &self.games[number].clues, &self.situations[number, 0])
            describe_hidden(position, &self.situations[number, SITUATION_WORDS])
            # When rows run short, which is rare, each later game keeps one.
            count = list_sensible(&view, candidates)
            for place in range(min(count, self.moves.shape[0] - row - (games - number - 1))):
                describe_move(&view, &candidates[place], &self.moves[row, 0])
                self.moves[row, MOVE_WORDS] = hidden_answers(position, &candidates[place].move)
                self.ids[row], self.owners[row] = candidates[place].move.id, self.first + number
                row += 1
        for place in range(row, self.moves.shape[0]):
            self.owners[place] = ~(self.first + place % games)


cdef void _start(Game* game, uint64_t* state) noexcept nogil:
    """Half of the landlords win an auction, and the others are given the kitty."""
    memset(&game.clues, 0, sizeof(Clues))
    deal(&game.position, state)
    if game.rule_side < 0 and quick_random_below(state, 2):
        while not _landlord_bids_highest(game, state):
            deal(&game.position, state)
    _play_to_choice(game)


cdef void _start_midway(Game* game, uint64_t* state) noexcept nogil:
    """If all began together, their opening leads would not fit the rows."""
    cdef View view
    cdef MoveData move
    _start(game, state)
    for _ in range(quick_random_below(state, 200)):
        view = view_of(&game.position, game.position.shown.turn)
        move = rule_move(&view)
        _play(game, &move)
        _play_to_choice(game)
        while is_over(&game.position.shown):
            _start(game, state)


cdef bint _landlord_bids_highest(Game* game, uint64_t* state) noexcept nogil:
    """Bid as people may: roughly by the hand, and some only ever 3."""
    cdef int bid, cost, highest = 0, winner = -1, seat = quick_random_below(state, SEATS)
    cdef uint64_t hand
    memset(game.clues.said, 0, SEATS)
    for _ in range(SEATS):
        hand = game.position.hands[seat] - (game.position.shown.kitty if seat == LANDLORD else 0)
        cost = best_plan(hand).cost + quick_random_below(state, 25) + quick_random_below(state, 25)
        bid = (cost <= 72) + (cost <= 58) + (cost <= 45)
        if bid and quick_random_below(state, 2):
            bid = 3
        game.clues.said[seat] = 1 + (bid if bid > highest else 0)
        if bid > highest:
            highest, winner = bid, seat
        if highest == 3:
            break
        seat = next_seat(seat)
    return winner == LANDLORD


cdef void _play_to_choice(Game* game) noexcept nogil:
    cdef Candidate candidates[MOST_CANDIDATES]
    cdef View view
    while not is_over(&game.position.shown):
        view = view_of(&game.position, game.position.shown.turn)
        if game.rule_side >= 0 and not are_opponents(game.rule_side, view.seat):
            candidates[0].move = rule_move(&view)
        elif list_candidates(&view, candidates) > 1:
            return
        _play(game, &candidates[0].move)


cdef void _play(Game* game, const MoveData* move) noexcept nogil:
    note_move(&game.clues, &game.position.shown, move)
    advance(&game.position, move)
    if BOMB <= move.kind < PASSING:
        game.factor *= 2
    if is_over(&game.position.shown) and is_spring(&game.position.shown, &game.clues):
        game.factor *= 2
