"""``python -m paizhuo`` is the ``paizhuo`` command."""

from paizhuo.cli import main

if __name__ == "__main__":
    main(prog_name="paizhuo")
