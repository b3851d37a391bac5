title: Nose to nose
fighters: {red: widow-gale, blue: brother-bung}
