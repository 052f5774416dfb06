libshell_a_SOURCES += \
	src/ui/view/action.h \
	src/ui/view/list.h \
	src/ui/view/scene.h \
	src/ui/view/screen.h \
	src/ui/view/view.h \
	src/ui/view/views.h \
	src/ui/view/widget.h
