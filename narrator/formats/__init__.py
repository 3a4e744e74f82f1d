"""Reading and writing role sets, records and language files."""
