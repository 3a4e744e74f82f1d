"""All the rooms together, with no knowledge of HTTP."""
