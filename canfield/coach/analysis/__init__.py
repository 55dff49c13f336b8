"""The review of a game: where it was lost, whether by mistake, and why. See docs/review.md."""
