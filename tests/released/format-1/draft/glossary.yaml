Flame: Your light.
