"""The star board for PettingZoo and OpenSpiel. Each adapter needs only its own framework."""
