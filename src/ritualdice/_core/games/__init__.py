"""`Game`, the face of the engine and its borders, and the two ways to make one."""
