// The Bessel functions have the names that a maze's corners often have.
#define y0 bessel_y0
#define y1 bessel_y1
#define yn bessel_yn
#define j0 bessel_j0
#define j1 bessel_j1
#include_next <math.h>
#undef y0
#undef y1
#undef yn
#undef j0
#undef j1
