name: Juniper Snow
short_name: Juniper
tagline: Was born higher up than this.
grit: 2
pace: 2
wits: 2
