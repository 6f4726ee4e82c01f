"""Words and their letters, and where lists of them come from."""
