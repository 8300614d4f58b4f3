"""What needs no table: the rulebook's terms, the switches, and a knight's sheet."""
