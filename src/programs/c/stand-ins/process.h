// Where Windows declares exit and system.
#include <stdlib.h>
