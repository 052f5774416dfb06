#include "query/line.h"
