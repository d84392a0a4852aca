"""The `tacit` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from tacit_core.errors import TacitError

from .commands import bench, compare, export, plan, report, train


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TacitError(f"{message}. See `{self.prog} --help`.")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    parser = _Parser(prog="tacit", description="Turn goals into device actions.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (plan, train, bench, report, compare, export):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack a name's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parser.parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except TacitError as error:
        print("tacit:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`. Python would flush, and fail, again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0
