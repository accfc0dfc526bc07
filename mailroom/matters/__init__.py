"""Matters: which one a document belongs to, conflicts within it, its deadlines and its record."""
