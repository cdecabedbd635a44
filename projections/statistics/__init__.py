"""Totals and win rates over sealed matches."""
