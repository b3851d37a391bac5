format: 1
name: Ada Lumen
short_name: Ada
tagline: Never blinks.
puff: 3
wick: 2
oil: whale
