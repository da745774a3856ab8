#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void), clrscr(void);
#ifdef __cplusplus
}
#endif
