"""What a document is, the kit's look, and how documents are rendered."""
