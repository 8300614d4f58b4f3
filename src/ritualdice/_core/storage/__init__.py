"""Saves and rules files."""
