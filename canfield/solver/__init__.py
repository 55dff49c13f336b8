"""Whether a position can be won, with every card known. docs/solver.md says how."""

from .search import Search, Solution, Verdict, solve

__all__ = ["Search", "Solution", "Verdict", "solve"]
