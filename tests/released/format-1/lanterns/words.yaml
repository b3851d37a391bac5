labels: {wick: Taper}
book: {design: A sample for the tests}
