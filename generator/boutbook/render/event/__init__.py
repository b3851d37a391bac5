"""An event pack: who meets whom, and its front page, chart, tokens and sheets."""
