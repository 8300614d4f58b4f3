"""A Discord bot for every game. Only `client` and `__main__` know of discord.py."""
