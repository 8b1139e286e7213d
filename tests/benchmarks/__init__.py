"""What `make bench` runs. These are measurements, not tests."""
