"""A whole class: who handed in what, and checking them side by side."""
