"""What players read, put together from parts."""
