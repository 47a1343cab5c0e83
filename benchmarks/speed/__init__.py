"""`make bench`: start-up, frames and memory against stock Pyodide and Phaser, in one run."""
