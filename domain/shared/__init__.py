"""What every part of the domain uses: refusals, canonical JSON, wording, and checks on text."""
