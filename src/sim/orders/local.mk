librules_a_SOURCES += \
	src/sim/orders/foreman.c \
	src/sim/orders/foreman.h \
	src/sim/orders/order_commands.c \
	src/sim/orders/order_state.c \
	src/sim/orders/order_syntax.c \
	src/sim/orders/order_watch.c \
	src/sim/orders/orders.c \
	src/sim/orders/orders.h \
	src/sim/orders/queue.c \
	src/sim/orders/queue.h \
	src/sim/orders/queue_commands.c \
	src/sim/orders/queue_state.c \
	src/sim/orders/queue_syntax.c \
	src/sim/orders/round.c \
	src/sim/orders/state.h
