"""The coach's first address, kept for programs that use it. It now lives in `canfield.coach`."""

from ..coach import Hint, hint, play_out

__all__ = ["Hint", "hint", "play_out"]
