"""The file's format. To change it, append to `UPGRADES`; a released step is never edited."""

APPLICATION_ID = 0x50415243  # "PARC"

UPGRADES: tuple[tuple[str, ...], ...] = (
    (
        # The log is the truth; `body` is the event's JSON, and the other columns index it.
        """CREATE TABLE event (
            uuid TEXT PRIMARY KEY, kind TEXT NOT NULL, sitting TEXT NOT NULL, position REAL NOT NULL,
            bank TEXT, question TEXT, body TEXT NOT NULL)""",
        "CREATE INDEX event_by_question ON event (bank, question)",
        "CREATE INDEX event_by_sitting ON event (sitting)",
        "CREATE INDEX event_by_position ON event (position)",
        # Summaries of the log, rebuildable from it.
        """CREATE TABLE memory (
            bank TEXT NOT NULL, question TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (bank, question))""",
        """CREATE TABLE tally (
            day INTEGER PRIMARY KEY, attempts INTEGER NOT NULL, graded REAL NOT NULL, credit REAL NOT NULL,
            seconds REAL NOT NULL)""",
        # A mock exam being sat: these rows change until it is handed in and reviewed.
        "CREATE TABLE open_exam (sitting TEXT PRIMARY KEY, progress TEXT NOT NULL)",
        """CREATE TABLE exam_answer (
            sitting TEXT NOT NULL, item INTEGER NOT NULL, part INTEGER NOT NULL, typed TEXT NOT NULL,
            PRIMARY KEY (sitting, item, part))""",
    ),
    # Events that format 1 lacks, and the version of the rules that made the summaries.
    ("CREATE TABLE summary_rules (version INTEGER NOT NULL)",),
)
VERSION = len(UPGRADES)

# As they are made on each rebuild, so that changing one takes only a new `summary.RULES`.
SUMMARY_TABLES = {
    "memory": "bank TEXT NOT NULL, question TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (bank, question)",
    "tally": """day INTEGER PRIMARY KEY, attempts INTEGER NOT NULL, graded REAL NOT NULL, credit REAL NOT NULL,
        seconds REAL NOT NULL""",
    "summary_rules": "version INTEGER NOT NULL",
}
