"""Ludolog."""
