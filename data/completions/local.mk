# Under datarootdir, where the shells look, as a distribution may move a game's datadir.
bashcompletiondir = $(datarootdir)/bash-completion/completions
fishcompletiondir = $(datarootdir)/fish/vendor_completions.d
zshcompletiondir = $(datarootdir)/zsh/site-functions
dist_bashcompletion_DATA = data/completions/tidemill.bash
dist_fishcompletion_DATA = data/completions/tidemill.fish
dist_zshcompletion_DATA = data/completions/_tidemill

TESTS += tests/e2e/completions.sh
EXTRA_DIST += tests/e2e/completions.sh
