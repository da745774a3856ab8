#include_next <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif
char *itoa(int number, char *text, int base), *_itoa(int number, char *text, int base);
#ifdef __cplusplus
}
#endif
