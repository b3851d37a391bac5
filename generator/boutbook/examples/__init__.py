"""Stage three: scripts, matches played from them or by computer, and worked examples."""
