"""White Roses in words and pictures."""
