title: Last orders
fighters: {red: big-dumpling, blue: pockets}
