"""Whether a position can be won, with every card known. docs/solver.md says how."""

from .review import Finding, Review
from .search import Search, Solution, Verdict, solve

__all__ = ["Finding", "Review", "Search", "Solution", "Verdict", "solve"]
