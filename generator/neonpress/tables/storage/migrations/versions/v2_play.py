"""Each table gains the part that holds Edgerunner's scene."""

from alembic import op
from sqlalchemy import text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    insert = text(
        "INSERT INTO parts (table_id, name, stamp, data) "
        "SELECT id, 'play', 'play-' || id, :blank FROM tables"
    )
    op.execute(insert.bindparams(blank='{"members":{},"aspects":{},"printed":{}}'))
