"""What every scene uses: the speaker, the live screen and the common keys."""
