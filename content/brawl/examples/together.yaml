title: Head to head
fighters: {red: anvil-annie, blue: big-dumpling}
