"""Work that is handed in with git: lists of addresses, clones, and deadlines."""
