format: 1
title: Tug
engine: ./engine
