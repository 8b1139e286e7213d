"""The built-in content, with users' packs over it."""
