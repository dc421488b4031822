import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # the arena's workers start the executable again
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
