"""What the commands do, from their input to their output."""
