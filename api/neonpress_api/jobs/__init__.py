"""What the processes of the pool do: read an upload, and check it or print it."""
