"""Where the `neonpress` command starts."""

import sys


def run() -> None:
    # Imported inside the try, since the imports take long enough for a Ctrl-C to land in them.
    try:
        from neonpress.cli.main import main

        main(prog_name="neonpress")
    except KeyboardInterrupt:
        sys.exit("Aborted!")


if __name__ == "__main__":
    run()
