"""The `neonpress` command. Each subcommand is the module of its name, imported when it is used."""

import errno
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from neonpress.cli.shared.report import report
from neonpress.core.problems import InputError, Problem, Refusal
from neonpress.core.text import did_you_mean, quoted

COMMANDS = (
    "build",
    "check",
    "new",
    "convert",
    "cards",
    "sheet",
    "advance",
    "poster",
    "price",
    "roll",
    "odds",
    "rule",
    "ideas",
    "serve",
    "tables",
)


_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


class _LazyGroup(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A letter that the console's code page lacks is shown as an escape, as it is on stderr.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            if error.errno not in _NO_ROOM:
                raise
            with suppress(OSError):
                report([Problem(f"Cannot write the output ({error.strerror}).")])
            with suppress(OSError):
                sys.stdout.close()  # or Python tries again as it exits, and complains
            sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"neonpress.cli.{cmd_name}").command
            return command
        if not cmd_name.startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(cmd_name)}.{did_you_mean(cmd_name, COMMANDS)}")
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            report(error.problems)
        except Refusal as refusal:
            report([Problem(str(refusal))])
        raise click.exceptions.Exit(1)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="neonpress")
def main() -> None:
    """Print-and-play for Verge and Edgerunner. Start with: neonpress build"""
    # Importing numpy starts a thread for each core, which a layout never uses and which spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
