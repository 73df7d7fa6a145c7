"""The parts of `nard analyse`."""
