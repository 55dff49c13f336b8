"""A game in progress and all that a player keeps: history, clock, saves, statistics, settings."""
