"""`python -m proximity` is the `proximity` command."""

from proximity.cli import main

main()
