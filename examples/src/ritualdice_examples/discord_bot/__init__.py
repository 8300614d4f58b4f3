"""A Discord bot for every game. Only `client` and `command` know of discord.py."""
