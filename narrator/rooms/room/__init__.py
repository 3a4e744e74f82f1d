"""One room, and the view of it that each browser is sent."""
