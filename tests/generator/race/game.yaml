format: 1
title: Race
engine: ./engine
