"""How often a search puts the right concept in its first three results, and says so when it has nothing.

    python benchmarks/search_quality.py [QUERIES.tsv]

A line holds the concepts that would be right (none for a query off the syllabus), a tab and the query.
The default file was used for tuning, so its figures flatter.
"""

import sys
from pathlib import Path

from parcial_cli.questions.library import open_library
from parcial_cli.search.results import search


def main(path: Path) -> None:
    library = open_library()
    first, in_three, refused = list[bool](), list[bool](), list[bool]()
    for line in path.read_text(encoding="utf-8").splitlines():
        named, query = line.split("\t")
        hits, right = search(library, query)[:3], named.split()
        if right:
            first.append(bool(hits) and hits[0].concept in right)
            in_three.append(any(hit.concept in right for hit in hits))
        else:
            refused.append(not hits)
        if not (first if right else refused)[-1]:
            print(f"{query} [{named}]: {', '.join(hit.concept or f'{hit.kind} {hit.id}' for hit in hits)}")
    for name, results in (("first", first), ("in the first three", in_three), ("refused", refused)):
        print(f"{name}: {sum(results)} of {len(results)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("search_queries.tsv"))
