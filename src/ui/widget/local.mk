libshell_a_SOURCES += \
	src/ui/widget/choice.c \
	src/ui/widget/choice.h \
	src/ui/widget/editor.c \
	src/ui/widget/editor.h \
	src/ui/widget/forecast_cache.c \
	src/ui/widget/forecast_cache.h \
	src/ui/widget/list.c \
	src/ui/widget/list.h \
	src/ui/widget/panes.c \
	src/ui/widget/panes.h \
	src/ui/widget/picture.c \
	src/ui/widget/picture.h \
	src/ui/widget/rows.c \
	src/ui/widget/rows.h \
	src/ui/widget/scene.c \
	src/ui/widget/scene.h \
	src/ui/widget/sky.c \
	src/ui/widget/sky.h \
	src/ui/widget/art.c \
	src/ui/widget/art.h \
	src/ui/widget/shop_item.c \
	src/ui/widget/shop_item.h \
	src/ui/widget/shop_item_keys.c \
	src/ui/widget/widget.c \
	src/ui/widget/widget.h
