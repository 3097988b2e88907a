"""A submission's files become a namespace."""
