"""Small services of the operating system: folders, whole files, staying awake, and reporting progress."""
