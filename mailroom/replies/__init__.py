"""Answering mail. `desk.py` has the whole route; `backends/` talks to servers."""
