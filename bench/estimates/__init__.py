"""The parts of bench/estimate.py."""
