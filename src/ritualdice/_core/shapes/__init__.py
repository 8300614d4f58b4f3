"""What a type annotation means, and the checks that follow from it."""
