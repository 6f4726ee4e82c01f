"""Strategies: the tree, its check by replay, and its files."""
