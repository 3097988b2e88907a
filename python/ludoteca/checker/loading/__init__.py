"""Reading a student's files, and choosing which of their functions count."""
