"""Audio: laying clips out in time, adding background sound, and playing or exporting the mix."""
