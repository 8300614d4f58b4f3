"""The game in plain English."""
