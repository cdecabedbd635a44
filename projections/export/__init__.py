"""Sealed matches as flat tables, streamed from the log. docs/analytics.md describes the columns."""
