"""Measure the mailroom on labelled documents."""
