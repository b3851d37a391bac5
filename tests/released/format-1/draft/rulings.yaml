blow: {why: It is quicker.}
