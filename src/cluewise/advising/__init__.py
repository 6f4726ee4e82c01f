"""What to tell a player now: the guess, hints, traps, and repairs for a slip."""
