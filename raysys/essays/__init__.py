"""Essays as users store them: readers, writers and annotated corpora."""
