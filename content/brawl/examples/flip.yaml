title: Mind your step
fighters: {red: pockets, blue: old-barnacle}
