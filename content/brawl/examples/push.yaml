title: Coming through
fighters: {red: dutch-mallet, blue: brother-bung}
