format: 1
extends: ../tug
title: Long Tug
meant:
  book/2-history.md: [a rope of 3 paces]
