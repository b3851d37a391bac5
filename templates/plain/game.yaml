# What `boutbook map` prints in: no art, and little ink.
format: 1
title: Boutbook
theme: {ink: "#222222", accent: "#555555"}
