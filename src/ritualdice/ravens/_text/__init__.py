"""Thought and Memory in plain English."""
