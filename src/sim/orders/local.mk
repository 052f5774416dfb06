librules_a_SOURCES += \
	src/sim/orders/order_commands.c \
	src/sim/orders/orders.c \
	src/sim/orders/orders.h \
	src/sim/orders/queue.c \
	src/sim/orders/queue.h \
	src/sim/orders/queue_commands.c
