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
    false,
    text,
)

metadata = MetaData()


def _partial_index(name: str, columns: str, where: str) -> Index:
    """Index only the rows still in play, so that finished games cost nothing to pass over."""
    return Index(name, *columns.split(), sqlite_where=text(where), postgresql_where=text(where))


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
    # Names that share either look alike. Both are NULL until they are worked out.
    Column("shape", Text),
    Column("small_shape", Text),
    Column("deleted", Boolean, nullable=False, server_default=false()),
    Column("revision", BigInteger),  # rises through all players' changes, for nodes to follow
    Column("banned_until", Double, nullable=False, server_default="0"),
    Column("ban_reason", Text, nullable=False, server_default=""),
    Column("muted_until", Double, nullable=False, server_default="0"),
    Column("mute_reason", Text, nullable=False, server_default=""),
    # The highest version of a deleted save. New saves start above it, so no version comes twice.
    Column("save_floor", BigInteger, nullable=False, server_default="0"),
    Index("users_by_shape", "shape"),
    Index("users_by_small_shape", "small_shape"),
    _partial_index("users_by_revision", "revision", "revision IS NOT NULL"),
    _partial_index("users_bots", "id", "is_bot"),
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
    Column("device", Text),  # the subject of the device that holds it, if known
    Index("tokens_by_expiry", "expires_at"),
    Index("tokens_by_user", "user_id"),
)

identities = Table(
    "identities",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("provider", Text, nullable=False),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("kept", Text, nullable=False),  # what the provider wants back at a deletion
    Column("used_at", Double, nullable=False),
    Index("identities_by_user", "user_id"),
)

# Every change of a balance. A bot's entries are the house's, and have no balance.
ledger = Table(
    "ledger",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("at", Double, nullable=False),
    Column("amount", Integer, nullable=False),
    Column("balance", Integer),
    Column("reason", Text, nullable=False),
    Column("match_id", Integer),
    Index("ledger_by_user", "user_id", "id"),
    _partial_index("ledger_reliefs", "user_id at", "reason = 'relief'"),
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

# How often two players have met in rated matches, with no long break.
meetings = Table(
    "meetings",
    metadata,
    Column("lower_id", Integer, primary_key=True),
    Column("higher_id", Integer, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("times", Integer, nullable=False),
    Column("last_at", Double, nullable=False),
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

# A player's settled matches, and those with a score above and below 0. Bots have none.
tallies = Table(
    "tallies",
    metadata,
    Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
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
    Column("tier", Text, nullable=False, server_default=""),
    Column("base", Integer, nullable=False, server_default="10"),  # coins a point
    Column("host", Integer, nullable=False, server_default="0"),  # who opened a private room
    Column("dealt", Integer, nullable=False, server_default="0"),  # in its room, before it
    Column("set_id", Integer, nullable=False, server_default="0"),  # 0 outside a set, as is `round`
    Column("round", Integer, nullable=False, server_default="0"),
    _partial_index("matches_by_set", "set_id", "set_id > 0"),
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
    # NULL until settled, and for ever in a match that was called off. The last two are changes.
    Column("score", Integer),
    Column("coins", Integer),
    Column("rating", Integer),
    Column("fine", Integer, nullable=False, server_default="0"),  # a part of `coins`
    Column("reason", Text, nullable=False, server_default=""),  # how it was deserted
    Column("stake", Integer, nullable=False, server_default="0"),  # the balance at the deal
    Column("autoplay", Boolean, nullable=False, server_default=false()),
    Column("draft", Text, nullable=False, server_default=""),
    Column("draft_turn", Integer, nullable=False, server_default="0"),
    Column("assisted", Boolean, nullable=False, server_default=false()),  # by hints or autoplay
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

# Endings that are not known to have reached a player.
unheard = Table(
    "unheard_endings",
    metadata,
    Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
    Column("match_id", Integer, ForeignKey("matches.id"), primary_key=True),
    Column("hands", Text, nullable=False),  # JSON
    sqlite_with_rowid=False,
)

# Private rooms between their matches. They are fenced and taken up as matches are.
waiting_rooms = Table(
    "waiting_rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("node", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("options", Text, nullable=False),  # JSON
    Column("tier", Text, nullable=False),
    Column("last_turn", Integer, nullable=False),
    Column("host", Integer, nullable=False, server_default="0"),
    Column("dealt", Integer, nullable=False, server_default="0"),
    Column("set_id", Integer, nullable=False, server_default="0"),  # of its latest match
    Index("waiting_rooms_by_node", "node"),
    sqlite_with_rowid=False,
)

waiting_seats = Table(
    "waiting_seats",
    metadata,
    Column("code", Text, ForeignKey("waiting_rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("position", SmallInteger, primary_key=True),
    Column("user_id", Integer, nullable=False),
    Index("waiting_seats_by_user", "user_id"),
    sqlite_with_rowid=False,
)

# Sets of rounds. While one runs, a running match or a waiting room names it, and is its fence.
sets = Table(
    "sets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("vote", Text, nullable=False),  # JSON
    Column("reason", Text, nullable=False),  # how it ended; empty while it runs
)

set_seats = Table(
    "set_seats",
    metadata,
    Column("set_id", Integer, ForeignKey("sets.id"), primary_key=True),
    Column("position", SmallInteger, primary_key=True),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("left_in", Integer, nullable=False),  # the last round dealt before they left, or 0
    Column("unheard", Boolean, nullable=False),  # the final table is not known to have arrived
    _partial_index("set_seats_unheard", "user_id", "unheard"),
    sqlite_with_rowid=False,
)

saves = Table(
    "saves",
    metadata,
    Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),
    Column("value", Text, nullable=False),  # JSON
)

# The keys for which a player has had coins.
grant_keys = Table(
    "grant_keys",
    metadata,
    Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
    Column("key", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# Messages from the studio's code that are not known to have arrived.
mail = Table(
    "mail",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),  # JSON
    Index("mail_by_user", "user_id", "id"),
    sqlite_autoincrement=True,  # or an id would be used again
)

# Runs of after-hooks that have yet to succeed. They are taken up as matches are.
hook_runs = Table(
    "hook_runs",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("hook", Text, nullable=False),
    Column("user_id", Integer, nullable=False),
    Column("event", Text, nullable=False),  # JSON
    Column("node", Text, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Index("hook_runs_due", "hook", "due_at"),
    sqlite_autoincrement=True,
)

blocks = Table(
    "blocks",
    metadata,
    Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
    Column("blocked_id", Integer, ForeignKey("users.id"), primary_key=True),
    sqlite_with_rowid=False,
)

reports = Table(
    "reports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("reporter_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
    Column("name", Text, nullable=False),  # as it was then, since the name may be the offence
    Column("reason", Text, nullable=False),
    Column("match_id", Integer, nullable=False),  # 0 for none
    Column("chat", Text, nullable=False),  # JSON
    Column("resolution", Text),  # NULL while it is open
    Index("reports_by_user", "user_id", "id"),
    Index("reports_by_reporter", "reporter_id"),
    _partial_index("reports_open", "id", "resolution IS NULL"),
)

admin_log = Table(
    "admin_log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("address", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("user_id", Integer, nullable=False),  # 0 for none
    Column("detail", Text, nullable=False),  # JSON
    Index("admin_log_by_user", "user_id", "id"),
)
