title: Up you come
fighters: {red: dutch-mallet, blue: captain-quick}
