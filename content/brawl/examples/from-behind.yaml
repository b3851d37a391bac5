fighters: {red: dutch-mallet, blue: widow-gale}
