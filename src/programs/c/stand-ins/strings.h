// Windows has no function called index, so programs use the name.
#define index strings_index
#include_next <strings.h>
#undef index
