"""Questions and reports that take a line at a time."""
