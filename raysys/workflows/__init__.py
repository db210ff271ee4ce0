"""One plain function for each command. Its keywords are the command's options, and what it returns prints as the
command's summary."""
