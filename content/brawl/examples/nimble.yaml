title: Now you see me
fighters: {red: pockets, blue: big-dumpling}
