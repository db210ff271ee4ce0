"""Why an essay got its score, and what its writer might do next."""
