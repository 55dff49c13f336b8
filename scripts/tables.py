"""Markdown tables, as the measuring scripts print them for the docs."""


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*columns: str) -> None:
    print_row(*columns)
    print_row(*["---"] * len(columns))
