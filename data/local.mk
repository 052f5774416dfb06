# The game is every *.pack file in one folder, read in name order.
campaigndir = $(pkgdatadir)/tidemill
dist_campaign_DATA = \
	data/tidemill/00-tidemill.pack \
	data/tidemill/05-news.pack \
	data/tidemill/10-mill.pack \
	data/tidemill/15-sluices.pack \
	data/tidemill/20-race.pack \
	data/tidemill/30-charts.pack \
	data/tidemill/35-port-sluices.pack \
	data/tidemill/40-moon.pack \
	data/tidemill/50-goals.pack \
	data/tidemill/60-achievements.pack \
	data/tidemill/70-letters.pack \
	data/tidemill/80-story.pack \
	data/tidemill/85-epilogues.pack \
	data/tidemill/87-sea.pack \
	data/tidemill/90-home.pack \
	data/tidemill/91-race.pack \
	data/tidemill/92-chart-land.pack \
	data/tidemill/92-charts.pack \
	data/tidemill/93-moon.pack \
	data/tidemill/94-harbour.pack \
	data/tidemill/95-answers.pack \
	data/tidemill/96-home-large.pack \
	data/tidemill/97-callers.pack \
	data/tidemill/97-ports-wide.pack \
	data/tidemill/98-sky.pack

dist_pkgdata_DATA = data/lemonade.pack
