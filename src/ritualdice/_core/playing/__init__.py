"""Playing a match: its history, seeds, tickets and snapshots."""
