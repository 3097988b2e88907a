"""A scorer in any language: a program that reads a case on each line, and prints its score."""
