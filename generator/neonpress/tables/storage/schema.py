"""The database's shape today. A change here needs a script in migrations/versions."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

VERSION = "2"
VERSION_TABLE = "neonpress_version"
metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# Times are seconds since 1970. A table's `stamp` changes with anything but its pictures.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("told", BigInteger, nullable=False),
    Column("state_bytes", BigInteger, nullable=False),
    Column("log_bytes", BigInteger, nullable=False),
    Column("pictures_bytes", BigInteger, nullable=False),
    Column("made", Double, nullable=False),
    Column("changed", Double, nullable=False),
)
parts = Table(
    "parts",
    metadata,
    _table_id(),
    Column("name", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("data", Text, nullable=False),
)
# `request` is the digest of a key with its Idempotency-Key, and `asked` that of the action.
log = Table(
    "log",
    metadata,
    _table_id(),
    Column("revision", BigInteger, primary_key=True),
    Column("device", Text, nullable=False),
    Column("request", Text),
    Column("asked", Text),
    Column("topics", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("patch", Text, nullable=False),
    Index("log_by_request", "table_id", "request", unique=True),
)
pictures = Table(
    "pictures",
    metadata,
    _table_id(),
    Column("digest", Text, primary_key=True),
    Column("media_type", Text, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("sent", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),
)
# These two outlive a table, and are cleared as they lapse.
presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("device", Text, primary_key=True),
    Column("until", Double, nullable=False),
)
makings = Table(
    "makings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("made", Double, nullable=False),
)
