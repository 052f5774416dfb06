librules_a_SOURCES += \
	src/estuary/blanks.c \
	src/estuary/code.c \
	src/estuary/code.h \
	src/estuary/estuary.c \
	src/estuary/estuary.h \
	src/estuary/harmonics.c \
	src/estuary/id.c \
	src/estuary/id.h \
	src/estuary/ingredients.c \
	src/estuary/ingredients.h \
	src/estuary/landfall.c \
	src/estuary/landfall.h \
	src/estuary/medal.c \
	src/estuary/medal.h \
	src/estuary/plan.c \
	src/estuary/plan.h \
	src/estuary/recipe.c \
	src/estuary/recipe.h \
	src/estuary/write_pack.c
