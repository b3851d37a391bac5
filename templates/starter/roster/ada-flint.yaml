# A ready-made explorer. Her picture is the file of the same name in art/portraits/.
name: Ada Flint
short_name: Ada
tagline: Packs light, and leaves early.
grit: 2
pace: 3
wits: 1
