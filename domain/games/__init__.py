"""The games that ship with Ludolog. Each registers through the `ludolog.games` entry-point group."""
