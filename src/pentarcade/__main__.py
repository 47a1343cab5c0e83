"""Starts the `pentarcade` command, and exits quietly on Ctrl+C."""

import sys


def main() -> None:
    try:
        from . import cli  # in here, since Ctrl+C may come while it loads

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
