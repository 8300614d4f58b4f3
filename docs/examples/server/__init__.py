"""A web server at which friends play. Only `routes` and `__main__` know of aiohttp."""
