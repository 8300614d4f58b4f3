"""The base classes, dice and refusals."""
