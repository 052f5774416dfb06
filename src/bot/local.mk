librules_a_SOURCES += \
	src/bot/aim.c src/bot/aim.h \
	src/bot/bot.c src/bot/bot.h \
	src/bot/buy.c src/bot/buy.h \
	src/bot/chart.c src/bot/chart.h \
	src/bot/choose.c src/bot/choose.h \
	src/bot/itinerary.c src/bot/itinerary.h \
	src/bot/lasting.c src/bot/lasting.h \
	src/bot/layout.c src/bot/layout.h \
	src/bot/orders.c src/bot/orders.h \
	src/bot/player.c src/bot/player.h \
	src/bot/route.c src/bot/route.h \
	src/bot/run.c src/bot/run.h \
	src/bot/sea.c src/bot/sea.h \
	src/bot/table.c src/bot/table.h \
	src/bot/voyage.c src/bot/voyage.h

UNIT_TESTS += tests/unit/campaign_test
tests_unit_campaign_test_SOURCES = \
	tests/unit/campaign/campaign.c tests/unit/campaign/campaign.h \
	tests/unit/campaign/campaign_choice.c \
	tests/unit/campaign/campaign_content.c \
	tests/unit/campaign/campaign_letters.c tests/unit/campaign/campaign_letters.h \
	tests/unit/campaign/campaign_pace.c \
	tests/unit/campaign/campaign_promise.c \
	tests/unit/campaign/campaign_voyage.c tests/unit/campaign/campaign_advice.c \
	tests/unit/campaign/measure.c tests/unit/campaign/measure.h \
	tests/unit/campaign/measure_decisions.c \
	tests/unit/campaign/measure_moon.c \
	tests/unit/campaign/measure_pace.c \
	tests/unit/campaign/measure_released.c \
	tests/unit/campaign/measure_sluices.c
tests_unit_campaign_test_LDADD = $(UNIT_LIBS)
EXTRA_DIST += tests/fixtures/timelines

# Rewrites the golden timelines after a change of balance, and runs the rest of the pace tests.
.PHONY: timelines
timelines: tests/unit/campaign_test$(EXEEXT)
	top_srcdir='$(abs_top_srcdir)' TIDEMILL_REWRITE_TIMELINES_IN='$(abs_top_srcdir)' \
		tests/unit/campaign_test$(EXEEXT)

# Prints each measure of the balance against its target. ONLY=WORD picks those with it in their name.
.PHONY: balance
balance: tests/unit/campaign_test$(EXEEXT)
	@top_srcdir='$(abs_top_srcdir)' TIDEMILL_BALANCE='$(ONLY)' CK_VERBOSITY=minimal \
		tests/unit/campaign_test$(EXEEXT)
