"""Where the `neonpress` command starts."""

import gc
import sys


def run() -> None:
    # Most of what a job makes lives until it ends, so the young are searched for cycles less often
    # than Python would. The old are searched after fewer rounds, which keeps `--watch` level.
    gc.set_threshold(50_000, 4, 4)
    # Imported inside the try, since the imports take long enough for a Ctrl-C to land in them.
    try:
        from neonpress.cli.main import main

        main(prog_name="neonpress")
    except KeyboardInterrupt:
        sys.exit("Aborted!")
    finally:
        # Python searches everything several times more as it exits, for memory that goes anyway.
        gc.freeze()


if __name__ == "__main__":
    run()
