"""Running a task in a process of its own, within limits. Nothing here knows about homework."""
