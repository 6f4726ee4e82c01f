"""Rules, games, and games in progress. Nothing here looks more than one guess ahead."""
