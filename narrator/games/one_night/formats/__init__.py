"""Reading records, and rooms that were stored in format 1."""
