"""Signatures, and the cheats that they catch."""
