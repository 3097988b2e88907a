"""Playing a student's whole game of dominoes, whose questions we have never seen."""
