"""``python -m paizhuo`` is the ``paizhuo`` command."""

from paizhuo.cli import main

main(prog_name="paizhuo")
