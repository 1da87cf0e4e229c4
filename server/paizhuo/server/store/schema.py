"""The tables as the newest migration leaves them. Times are seconds since 1970."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _partial_index(name: str, column: str, where: str) -> Index:
    """Index only the rows still in play, so that finished games cost nothing to pass over."""
    return Index(name, column, sqlite_where=text(where), postgresql_where=text(where))


users = Table(
    "users",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("password_hash", Text),  # NULL: nobody can log in as this player
    Column("student_number", Text),
    Column("is_bot", Boolean, nullable=False),
    Column("score", Integer, nullable=False),
    Column("coins", Integer, nullable=False, server_default="1000"),
    Index("users_by_coins", "coins", "id"),
    Index("users_by_name", "name", unique=True),
    Index("users_by_student_number", "student_number", unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("tokens_by_expiry", "expires_at"),
)

tables = Table(
    "fuzhou_tables",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("deck", LargeBinary, nullable=False),  # a byte a card; seat n holds 13n to 13n + 12
    Column("opened_at", Double, nullable=False),
    Column("seats_taken", SmallInteger, nullable=False),
    Column("due_at", Double),  # set while a full table waits for a deadline
    Column("settled_at", Double),
    _partial_index("fuzhou_tables_with_room", "id", "seats_taken < 4"),
    _partial_index("fuzhou_tables_due", "due_at", "due_at IS NOT NULL"),
)

seats = Table(
    "fuzhou_seats",
    metadata,
    Column("table_id", Integer, ForeignKey("fuzhou_tables.id"), primary_key=True),
    Column("position", SmallInteger, primary_key=True),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("deadline", Double, nullable=False),
    Column("split", LargeBinary),  # a byte a card: front, middle, back; NULL until submitted
    Column("score", Integer),  # NULL until settled
    Index("fuzhou_seats_by_user", "user_id", "table_id", unique=True),
    _partial_index("fuzhou_seats_unsettled", "user_id", "score IS NULL"),
    sqlite_with_rowid=False,
)

# One row. A gap since `running_at` is time in which nothing could be stored.
fuzhou_clock = Table("fuzhou_clock", metadata, Column("running_at", Double))

ratings = Table(
    "ratings",
    metadata,
    Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rating", Integer, nullable=False),
    Index("ratings_by_game", "game", "rating", "user_id"),
    sqlite_with_rowid=False,
)

high_scores = Table(
    "high_scores",
    metadata,
    Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
    Column("board", Text, primary_key=True),
    Column("score", Integer, nullable=False),
    Index("high_scores_by_board", "board", "score", "user_id"),
    sqlite_with_rowid=False,
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("url", Text, nullable=False),
    Column("beats", BigInteger, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("code", Text, nullable=False),  # of its room, which a restart rebuilds from this row
    Column("private", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("options", JSON, nullable=False),
    Column("setup", JSON, nullable=False),
    Column("first_turn", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    # The fence: only this node may write the match. It is up for taking if the node has no row.
    Column("node", Text, nullable=False, server_default=""),
    _partial_index("matches_running_by_node", "node", "ended_at IS NULL"),
    _partial_index("matches_running_by_code", "code", "ended_at IS NULL"),
)

match_seats = Table(
    "match_seats",
    metadata,
    Column("match_id", Integer, ForeignKey("matches.id"), primary_key=True),
    Column("position", SmallInteger, primary_key=True),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("deserted", Boolean, nullable=False),
    # NULL until settled, and for ever in a match that was called off. The last two are changes:
    # summed, they are the ledger of a player's balance and rating.
    Column("score", Integer),
    Column("coins", Integer),
    Column("rating", Integer),
    Index("match_seats_by_user", "user_id", "match_id", unique=True),
    _partial_index("match_seats_unsettled", "user_id", "score IS NULL"),
    sqlite_with_rowid=False,
)

match_actions = Table(
    "match_actions",
    metadata,
    Column("match_id", Integer, ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", SmallInteger, nullable=False),  # -1 for a step of the game's own clock
    Column("action", Text, nullable=False),
    Column("time", BigInteger, nullable=False, server_default="0"),  # the match's, in milliseconds
    sqlite_with_rowid=False,
)
