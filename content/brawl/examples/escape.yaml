title: Put me down
fighters: {red: captain-quick, blue: widow-gale}
