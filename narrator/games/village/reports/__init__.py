"""What has happened, as messages for the table or for one player."""
