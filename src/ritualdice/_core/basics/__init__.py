"""Errors, English, limits and small helpers."""
