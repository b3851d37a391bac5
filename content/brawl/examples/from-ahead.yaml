fighters: {red: brother-bung, blue: captain-quick}
