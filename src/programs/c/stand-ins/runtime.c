// Linked into every program: the allocator's reports, and what other systems have and WASI lacks.
#include <conio.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <windows.h>

#define HOOK(name) __attribute__((import_module("notebook"), import_name(#name)))
// A program may have a function of its own with the same name.
#define STAND_IN __attribute__((weak))

HOOK(allocated) void allocated(void *block, size_t size);
HOOK(reallocated) void reallocated(void *block, void *moved, size_t size);
HOOK(freeing) void freeing(void *block);
HOOK(threw) void threw(const char *type);
HOOK(wantsKeys) void wants_keys(const char *function);
HOOK(broke) void broke(const char *rule);

// So that what a line prints belongs to that line's step.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static void *reported(void *block, size_t size) {
    allocated(block, size);
    return block;
}

void *__wrap_malloc(size_t size) { return reported(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return reported(__real_calloc(count, size), count * size); }

void *__wrap_realloc(void *block, size_t size) {
    void *moved = __real_realloc(block, size);
    reallocated(block, moved, size);
    return moved;
}

void __wrap_free(void *block) {
    freeing(block);
    __real_free(block);
}

void __notebook_broke(const char *rule) { broke(rule); }
void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *exception) { free(exception); }
// A type's information has its name after its virtual table.
void __cxa_throw(void *exception, const char **type, void *destructor) { threw(type[1]); }
// What the compiled part of libc++ calls where it would have thrown.
void _ZNSt3__222__libcpp_verbose_abortEPKcz(const char *message, ...) { threw(message); }
void __cxa_rethrow(void) { threw(""); }

// The same numbers as on Linux: each is the sum of the 3rd and the 31st before it.
static unsigned lagged[31];
static int drawn = -1;

static unsigned next_lagged(void) {
    drawn = (drawn + 1) % 31;
    return lagged[(drawn + 3) % 31] += lagged[drawn];
}

static void seed_lagged(unsigned seed) {
    lagged[0] = seed ? seed : 1;
    for (int i = 1; i < 31; i++) {
        long long next = 16807LL * (int)lagged[i - 1] % 2147483647;
        lagged[i] = next < 0 ? next + 2147483647 : next;
    }
    drawn = 30;
    for (int i = 0; i < 310; i++) next_lagged();
}

STAND_IN void srand(unsigned seed) { seed_lagged(seed); }
STAND_IN int rand(void) {
    if (drawn < 0) seed_lagged(1);
    return next_lagged() >> 1;
}

// There is no shell, nothing to wait for, and only one colour.
STAND_IN int system(const char *command) { return 0; }
STAND_IN int Sleep(DWORD milliseconds) { return 0; }
STAND_IN int _sleep(DWORD milliseconds) { return 0; }
STAND_IN unsigned sleep(unsigned seconds) { return 0; }
STAND_IN int usleep(unsigned microseconds) { return 0; }
STAND_IN int nanosleep(const struct timespec *wanted, struct timespec *left) { return 0; }
STAND_IN int clrscr(void) { return 0; }

STAND_IN int _kbhit(void) { return wants_keys("kbhit"), 0; }
STAND_IN int kbhit(void) { return _kbhit(); }
STAND_IN SHORT GetAsyncKeyState(int key) { return wants_keys("GetAsyncKeyState"), 0; }
STAND_IN SHORT GetKeyState(int key) { return wants_keys("GetKeyState"), 0; }

// Keys come from standard input. After that each is Enter, which ends a pause but not a game.
STAND_IN int _getch(void) {
    static int pauses;
    int key = getchar();
    if (key == EOF && ++pauses > 1000) wants_keys("getch");
    return key == EOF || key == '\n' ? '\r' : key;
}
STAND_IN int getch(void) { return _getch(); }
STAND_IN int _getche(void) { return _getch(); }
STAND_IN int getche(void) { return _getch(); }

// On Windows these two drop the rest of the line that was typed.
static void drop_line(void) {
    if (ftell(stdin) <= 0) return;
    fseek(stdin, -1, SEEK_CUR);
    for (int key = 0; key != '\n' && key != EOF;) key = getchar();
}

int __real_fflush(FILE *file);
void __real_rewind(FILE *file);
int __wrap_fflush(FILE *file) { return file == stdin ? (drop_line(), 0) : __real_fflush(file); }
void __wrap_rewind(FILE *file) { file == stdin ? drop_line() : __real_rewind(file); }

STAND_IN char *_itoa(int number, char *text, int base) {
    unsigned rest = number < 0 && base == 10 ? -number : number;
    char digits[33], *end = text;
    int count = 0;
    do digits[count++] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (number < 0 && base == 10) *end++ = '-';
    while (count > 0) *end++ = digits[--count];
    *end = '\0';
    return text;
}
STAND_IN char *itoa(int number, char *text, int base) { return _itoa(number, text, base); }

STAND_IN char *gets_s(char *line, size_t size) {
    line[0] = '\0';
    if (!fgets(line, size, stdin)) return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}
STAND_IN char *gets(char *line) { return gets_s(line, 1 << 30); }

enum { MOST_TARGETS = 16 };
#define ALL(t) t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11], t[12], t[13], t[14], t[15]

// In the _s functions a size follows each target that is text. No address is as small as a size.
static void take_targets(void *targets[], const char *format, va_list given) {
    int count = 0, after_text = 0;
    while ((format = strchr(format, '%')) && count < MOST_TARGETS) {
        format++;
        if (*format == '%' || *format == '*') {
            format++;
            continue;
        }
        void *target = va_arg(given, void *);
        if (after_text && (size_t)target < 1 << 16) target = va_arg(given, void *);
        targets[count++] = target;
        format += strspn(format, "0123456789hl");
        after_text = *format == 's' || *format == 'c' || *format == '[';
    }
}

#define SCAN(scan, from)                      \
    void *targets[MOST_TARGETS] = {0};        \
    va_list given;                            \
    va_start(given, format);                  \
    take_targets(targets, format, given);     \
    va_end(given);                            \
    return scan(from, format, ALL(targets))

STAND_IN int scanf_s(const char *format, ...) { SCAN(fscanf, stdin); }
STAND_IN int fscanf_s(FILE *file, const char *format, ...) { SCAN(fscanf, file); }
STAND_IN int sscanf_s(const char *text, const char *format, ...) { SCAN(sscanf, text); }

STAND_IN int fopen_s(FILE **file, const char *name, const char *mode) {
    return (*file = fopen(name, mode)) ? 0 : errno;
}
STAND_IN int freopen_s(FILE **file, const char *name, const char *mode, FILE *old) {
    return (*file = freopen(name, mode, old)) ? 0 : errno;
}
STAND_IN int strcpy_s(char *to, size_t size, const char *from) { return strcpy(to, from), 0; }
STAND_IN int strcat_s(char *to, size_t size, const char *from) { return strcat(to, from), 0; }
