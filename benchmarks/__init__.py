"""Speed, as ratios to peers in the same run. Run a module with ``python -m benchmarks.NAME``."""
