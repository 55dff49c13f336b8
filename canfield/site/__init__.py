"""Assembling and serving the static site. None of this is shipped to the browser."""
