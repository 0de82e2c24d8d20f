"""Other tools' questions as a bank: a reader for each format yields drafts, and the rest is shared."""
