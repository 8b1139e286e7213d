"""Where the `neonpress` command starts."""

import gc
import os
import sys
from contextlib import suppress


def run() -> None:
    # A job's objects mostly live until it ends, so looking for cycles among them is wasted.
    gc.set_threshold(1_000_000)
    # Imported inside the try, since the imports take long enough for a Ctrl-C to land in them.
    try:
        from neonpress.cli.main import main

        main(prog_name="neonpress")
    except KeyboardInterrupt:
        sys.exit("Aborted!")
    except SystemExit as end:
        # And so is freeing them one by one, once all is written.
        with suppress(OSError, ValueError, AttributeError):
            if end.code == 0:
                sys.stdout.flush()
                os._exit(0)
        raise


if __name__ == "__main__":
    run()
