"""Hints from a coach that sees only what the player has seen. docs/coach.md says how."""

from .hints import Hint, hint, play_out

__all__ = ["Hint", "hint", "play_out"]
