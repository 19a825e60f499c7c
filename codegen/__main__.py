"""`python -m codegen` rewrites the generated files; `--check` fails if any would change."""

import argparse
import sys
from pathlib import Path

from codegen import catalog, compat, lint, output
from codegen.resolve import ContractError


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail on drift")
    compare = "write nothing; fail if a contract breaks what the last release, or REF, offered"
    parser.add_argument("--compat", metavar="REF", nargs="?", const="", help=compare)
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[1], help="the checkout")
    options = parser.parse_args(argv)
    try:
        contracts = catalog.load(options.root / "contracts")
        if problems := list(lint.problems(contracts)):
            raise ContractError("\n".join(problems))
        if options.compat is not None:
            compat.check(contracts, options.root, options.compat)
            if not options.check:
                return 0
        files = output.render(contracts)
    except ContractError as error:
        print(error, file=sys.stderr)
        return 1
    stale = output.stale(options.root, files)
    if not options.check:
        output.write(options.root, files, stale)
        print(f"{len(files)} generated files, {len(stale)} changed.")
    elif stale:
        print("Out of date; run `python -m codegen`:", *stale, sep="\n  ", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
