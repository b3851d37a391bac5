title: A great gale
expect: {blue.flame: 2}
