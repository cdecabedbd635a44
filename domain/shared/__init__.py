"""What every part of the domain uses: events and aggregates, refusals, canonical JSON, wording and text checks."""
