"""A web server at which friends play. Only `routes` and `command` know of aiohttp."""
