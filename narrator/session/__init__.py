"""One game in progress, for any screen."""
