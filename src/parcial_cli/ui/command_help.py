"""The layout of a command's help."""

from collections.abc import Mapping, Sequence

from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.layout import definitions, display


def print_help(usage: str, description: str, sections: Mapping[str, Sequence[tuple[str, str]]]) -> None:
    say(f"Uso: {usage}", "bold")
    for passage in filter(None, description.split("\n\n")):
        say()
        say(passage if "\n " in passage else passage.replace("\n", " "))  # indented lines are examples
    for title, rows in sections.items():
        if rows:
            say(f"\n{title}:", "bold")
            display(definitions(rows))
