"""A course site's gradebook: reading its export, and putting the marks into a copy."""
