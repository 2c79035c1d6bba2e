"""Mafia: the party game, run from start to finish on your friends' phones."""
