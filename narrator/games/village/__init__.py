"""Village: werewolf over several days and nights. This package does no I/O and uses no clock or global randomness."""
