"""Verge's catalog under the table options that a request changes for itself."""

from dataclasses import fields
from typing import Any

from neonpress.loading.content import Content
from neonpress.loading.document import Document
from neonpress.loading.request_options import changed_options
from neonpress.verge.catalog import Catalog


def catalog_for(content: Content, request: Document) -> Catalog:
    catalog = content.verge
    if not request.data.get("options"):
        return catalog
    names = [field.name for field in fields(catalog.options)]
    changes: dict[str, Any] = changed_options(content, "verge", request, names)
    return catalog.with_options(**changes)
