"""Questions and reports that are printed line by line, without taking over the screen."""
