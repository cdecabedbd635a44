"""Bots as their authors write them, well and badly."""


def first(known, random):
    return known.legal_moves()[0]


def illegal(known, random):
    return "play_creature elder_wyvern"


def silent(known, random):
    pass


def broken(known, random):
    return 1 / 0


def chatty(known, random):
    print("thinking")
    return first(known, random)
