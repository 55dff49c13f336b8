"""Tools for the people who work on Canfield. Run one as `python3 -m scripts.NAME`."""
