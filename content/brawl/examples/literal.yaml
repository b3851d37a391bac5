title: The cook bends
fighters: {red: big-dumpling, blue: captain-quick}
