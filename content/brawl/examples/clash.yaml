title: Who spilt that?
fighters: {red: big-dumpling, blue: pockets}
