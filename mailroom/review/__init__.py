"""Review tickets: writing them, noticing edits, and carrying out what the person decided."""
