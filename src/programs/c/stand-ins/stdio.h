#include_next <stdio.h>

#ifndef NOTEBOOK_STDIO_H
#define NOTEBOOK_STDIO_H

#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf

typedef int errno_t;

#ifdef __cplusplus
extern "C" {
#endif
char *gets(char *line);
char *gets_s(char *line, size_t size);
int scanf_s(const char *format, ...);
int fscanf_s(FILE *file, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
int fopen_s(FILE **file, const char *name, const char *mode);
int freopen_s(FILE **file, const char *name, const char *mode, FILE *old);
int strcpy_s(char *to, size_t size, const char *from);
int strcat_s(char *to, size_t size, const char *from);
#ifdef __cplusplus
}

// Visual C++ works out the size of an array by itself.
extern "C++" {
template <size_t size> char *gets_s(char (&line)[size]) { return gets_s(line, size); }
template <size_t size> int strcpy_s(char (&to)[size], const char *from) { return strcpy_s(to, size, from); }
template <size_t size> int strcat_s(char (&to)[size], const char *from) { return strcat_s(to, size, from); }
}
#endif

#endif
