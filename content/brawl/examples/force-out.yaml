title: Over the fringe
fighters: {red: pockets, blue: old-barnacle}
