"""A namespace and an Assignment become a Report."""
