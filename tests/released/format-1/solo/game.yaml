format: 1
title: Solo
