# The manual keeps its folder when installed, so that the links in the README hold.
dist_doc_DATA = README NEWS
nobase_dist_doc_DATA = \
	docs/architecture.md \
	docs/balance.md \
	docs/commands.md \
	docs/estuaries.md \
	docs/harbour.md \
	docs/hosting.md \
	docs/installing.md \
	docs/later-acts.md \
	docs/loop.md \
	docs/pack-reference.md \
	docs/packs.md \
	docs/performance.md \
	docs/playing.md \
	docs/saves.md \
	docs/settings.md \
	docs/sluices.md \
	docs/ssh-and-tmux.md \
	docs/loop_example.c

TESTS += tests/e2e/links.sh
EXTRA_DIST += tests/e2e/links.sh
