# The ingredients are built into the program, as the bytes of these files without their comments.
ESTUARY_INGREDIENTS_1 = \
	data/estuaries/1/00-levels.txt \
	data/estuaries/1/10-words.txt \
	data/estuaries/1/20-waters.txt \
	data/estuaries/1/30-works.txt \
	data/estuaries/1/40-quirks.txt \
	data/estuaries/1/50-choices.txt \
	data/estuaries/1/60-pictures.txt
EXTRA_DIST += $(ESTUARY_INGREDIENTS_1)
nodist_librules_a_SOURCES = data/estuaries/ingredients_1.c
CLEANFILES += data/estuaries/ingredients_1.c

data/estuaries/ingredients_1.c: $(ESTUARY_INGREDIENTS_1)
	$(AM_V_GEN)$(MKDIR_P) data/estuaries && { \
	echo '#include "estuary/ingredients.h"' && \
	echo 'const unsigned char estuary_ingredients_1[] = {' && \
	(cd '$(srcdir)' && sed -e '/^#/d' -e '/^$$/d' $(ESTUARY_INGREDIENTS_1)) | \
		od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' && \
	echo '0};'; } >$@.new && mv $@.new $@
