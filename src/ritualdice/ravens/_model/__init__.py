"""What the game is made of: switches, state, phases, actions, events, refusals and faults."""
