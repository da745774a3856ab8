// The part of the console's interface that homework uses. Colours and the cursor have no effect.
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE, *HWND;
typedef unsigned long DWORD;
typedef unsigned int UINT;
typedef unsigned short WORD;
typedef unsigned char BYTE;
typedef short SHORT;
typedef int BOOL;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#ifndef __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define CP_UTF8 65001
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { VK_RETURN = 13, VK_ESCAPE = 27, VK_SPACE = 32, VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN };

static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return TRUE; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) { return TRUE; }
static inline BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *cursor) { return TRUE; }
static inline BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *cursor) { return !!memset(cursor, 0, sizeof *cursor); }
static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *screen) { return !!memset(screen, 0, sizeof *screen); }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 0, TRUE; }
static inline BOOL SetConsoleMode(HANDLE console, DWORD mode) { return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleTitle(const void *title) { return TRUE; }
static inline BOOL SetConsoleTitleA(const char *title) { return TRUE; }
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return TRUE; }
static inline DWORD GetTickCount(void) { return 0; }

#ifdef __cplusplus
extern "C" {
#endif
int Sleep(DWORD milliseconds);
SHORT GetAsyncKeyState(int key), GetKeyState(int key);
#ifdef __cplusplus
}
#endif
