title: Nobody there
fighters: {red: anvil-annie, blue: old-barnacle}
