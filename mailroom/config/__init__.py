"""Validated settings. They are loaded once and passed as arguments."""
