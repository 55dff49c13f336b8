"""The rules of the game: cards, positions, moves, deals and records. No input or output."""
