blow: {ruling: A tie blows nothing out., why: Somebody must win it.}
