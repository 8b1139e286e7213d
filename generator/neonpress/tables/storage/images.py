"""Pictures in the database."""

from collections.abc import Collection, Mapping
from time import time

from sqlalchemy import Connection, delete, func, insert, select, update

from neonpress.tables.pictures import Image
from neonpress.tables.storage.schema import pictures, tables

# A picture is sent before the card that shows it, which may still be in somebody's form.
_GRACE_SECONDS = 3600


def digests(connection: Connection, id: str) -> set[str]:
    return set(connection.scalars(select(pictures.c.digest).where(pictures.c.table_id == id)))


def fetch(connection: Connection, id: str, digest: str) -> Image | None:
    query = select(pictures).where(pictures.c.table_id == id, pictures.c.digest == digest)
    row = connection.execute(query).first()
    return Image(row.data, row.media_type) if row else None


def add(connection: Connection, id: str, images: Mapping[str, Image]) -> int:
    """Gives the size of all the table's pictures."""
    ours, had = pictures.c.table_id == id, digests(connection, id)
    again = pictures.c.digest.in_(had & images.keys())
    connection.execute(update(pictures).where(ours, again).values(sent=time()))
    for digest in images.keys() - had:
        image = images[digest]
        row = {"media_type": image.media_type, "size": len(image.data), "data": image.data}
        connection.execute(
            insert(pictures), {"table_id": id, "digest": digest, "sent": time(), **row}
        )
    return _counted(connection, id)


def clear_out(connection: Connection, id: str, wanted: Collection[str]) -> int:
    """Removes the old pictures that are not wanted, and gives the size of the rest."""
    old = pictures.c.table_id == id, pictures.c.sent < time() - _GRACE_SECONDS
    connection.execute(delete(pictures).where(*old, pictures.c.digest.not_in(wanted)))
    return _counted(connection, id)


def _counted(connection: Connection, id: str) -> int:
    query = select(func.sum(pictures.c.size)).where(pictures.c.table_id == id)
    size = int(connection.scalar(query) or 0)
    connection.execute(update(tables).where(tables.c.id == id).values(pictures_bytes=size))
    return size
