"""Words, sentences and paragraphs, with offsets into the text as it was given."""
