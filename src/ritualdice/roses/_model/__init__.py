"""What the game is made of: switches, sheets, the state, actions and events."""
