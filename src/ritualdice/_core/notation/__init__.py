"""Actions as typed text."""
