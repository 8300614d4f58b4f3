"""What the example hosts share: the choice of a game, the database, and the running of tables."""
