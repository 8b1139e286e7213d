"""Where the `neonpress` command starts."""

import gc
import sys


def run() -> None:
    # Most of what a job makes lives until it ends, so cycles are looked for less often than Python
    # would. A server has its own threshold, and `--watch` also collects after each save.
    gc.set_threshold(200_000)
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
