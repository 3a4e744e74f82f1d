"""The text-to-speech engines, one module each. A new engine implements `base.Engine`."""
