"""The devices: the screen, the keyboard and the clock, and what each system needs for them."""
