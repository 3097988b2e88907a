"""The worker process in which a student's code runs, its limits and its end."""
