"""What is said at a table of dominoes. The console and the page share these sentences."""
