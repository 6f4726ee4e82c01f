"""Whole games: playing them, racing, simulating many, and grading one afterwards."""
