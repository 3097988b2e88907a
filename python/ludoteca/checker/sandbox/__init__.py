"""Starting a runner within limits, and carrying messages to it. Nothing here judges anything."""
