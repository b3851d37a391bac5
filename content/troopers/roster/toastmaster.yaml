name: Toastmaster
short_name: Toastmaster
tagline: Turns into a toaster. Always pops back up.
stamina: 6
