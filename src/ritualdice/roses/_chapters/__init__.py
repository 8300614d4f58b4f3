"""The rules, with one file for each chapter of the rulebook."""
