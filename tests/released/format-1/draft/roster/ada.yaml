{name: Ada Lumen, short_name: Ada, puff: 4, wick: 2, oil: whale}
