"""What computer players can tell a designer: samples, exact odds and the playtest."""
