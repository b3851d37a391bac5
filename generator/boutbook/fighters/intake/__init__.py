"""Rosters as people really save them: from files of any format to a document for each fighter."""
