"""What a campaign is made of: its state, phases, actions and events."""
