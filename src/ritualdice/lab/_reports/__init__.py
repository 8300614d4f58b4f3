"""Figures, tables and plots, from the rows of a run."""
