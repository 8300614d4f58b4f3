"""Programs that put ritualdice's games before people: a terminal, a server and a Discord bot."""
