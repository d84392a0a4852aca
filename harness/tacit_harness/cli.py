"""The `tacit` command."""

import argparse
import sys
from collections.abc import Sequence

from tacit_core.errors import TacitError

from .commands import bench, plan, train


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    parser = argparse.ArgumentParser(prog="tacit", description="Turn goals into device actions.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (plan, train, bench):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except TacitError as error:
        print(f"tacit: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
