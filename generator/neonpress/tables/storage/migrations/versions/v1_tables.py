"""The first schema."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, LargeBinary, Text

revision = "1"
down_revision = None


def _key(name: str, type: Any = Text) -> Column[Any]:
    return Column(name, type, primary_key=True)


def _needed(type: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, type, nullable=False) for name in names]


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        _key("id"),
        *_needed(Text, "stamp"),
        *_needed(BigInteger, "revision", "told", "state_bytes", "log_bytes", "pictures_bytes"),
        *_needed(Double, "made", "changed"),
    )
    op.create_table("parts", _table_id(), _key("name"), *_needed(Text, "stamp", "data"))
    op.create_table(
        "log",
        _table_id(),
        _key("revision", BigInteger),
        *_needed(Text, "device"),
        Column("request", Text),
        Column("asked", Text),
        *_needed(Text, "topics", "events", "patch"),
    )
    op.create_index("log_by_request", "log", ["table_id", "request"], unique=True)
    op.create_table(
        "pictures",
        _table_id(),
        _key("digest"),
        *_needed(Text, "media_type"),
        *_needed(BigInteger, "size"),
        *_needed(Double, "sent"),
        *_needed(LargeBinary, "data"),
    )
    op.create_table(
        "presence", _key("table_id"), _key("digest"), _key("device"), *_needed(Double, "until")
    )
    op.create_table("makings", _key("table_id"), *_needed(Double, "made"))
