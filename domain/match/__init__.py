"""The Match aggregate: its state and events here, what changes it in `commands`, and what it shows in `views`."""
