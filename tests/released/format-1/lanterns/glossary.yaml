Flame: What you must keep alight.
