"""Laying the table out: by the deal, or from a set-up position."""
