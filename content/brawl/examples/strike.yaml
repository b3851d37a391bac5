title: One for the road
fighters: {red: captain-quick, blue: anvil-annie}
