from boutbook_engine import kind_of, random_player


def sensible(tug, question, stream):
    if stream.happens(0.25):
        return random_player(tug, question, stream)
    return stream.pick_best({each: tug.rules.grips[kind_of(each)] for each in question.choices})
