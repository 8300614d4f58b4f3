"""Bots, and how they are asked."""
