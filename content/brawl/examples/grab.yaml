title: Come here, you
fighters: {red: old-barnacle, blue: anvil-annie}
