name: Dinah Mo
short_name: Dinah
tagline: Turns into a jet. Lands when she feels like it.
