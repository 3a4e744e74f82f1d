"""Playing from phones: the web server, its rooms and its pages."""
