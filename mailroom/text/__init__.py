"""Shared parts for finding things in text: dates, money, names, sections, sentences and labelled values."""
