"""What White Roses is made of: the star, switches, state, phases, actions and events."""
