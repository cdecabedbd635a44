"""The Tournament aggregate: who has entered, each round's tables, and their results."""
