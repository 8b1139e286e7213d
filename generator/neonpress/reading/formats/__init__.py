"""Each format of file, as a tree whose values know their lines."""
