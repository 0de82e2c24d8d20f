"""Other tools' questions as a bank: a reader for each format, over one writer."""
