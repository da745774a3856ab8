// Programs as Windows compilers, old textbooks and online judges accept them.
import { expect, test } from 'vitest';
import { compiled } from '../../support/compiler';

async function printedBy(language, code, more) {
  const { printed, failure } = await compiled(language, code, more);
  return failure ?? printed;
}

test('Visual Studio’s C', async () => {
  const code = String.raw`#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
void main() {
  int n; char name[8], letter, line[20];
  system("cls");
  SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
  scanf_s("%s %c %d\n", name, 8, &letter, 1, &n);
  gets(line);
  Sleep(100000);
  printf_s("%s %c %d [%s]", name, letter, n, line);
  system("pause");
  _getch();
  return;
}`;
  expect(await printedBy('c', code.replaceAll('\n', '\r\n'), { stdin: '迷宫 x 3\na b' })).toBe(
    '迷宫 x 3 [a b]',
  );
});

test('C from before its standards', async () => {
  const code = String.raw`#include <stdio.h>
int index, y1;
main()
{ int *p = malloc(8);
  srand(time(0)); p[1] = twice(2); system("pause");
  printf("%d", p[1]); getch(); }
twice(n) int n; { return 2 * n; }`;
  expect(await printedBy('c', code)).toBe('4');
});

test('a judge’s C++', async () => {
  const code = String.raw`#include<bits\stdc++.h>
using namespace std;
int size, x1, y1;
int nothing() {}
int main() {
  freopen("maze.in", "r", stdin);
  freopen("maze.out", "w", stdout);
  ios::sync_with_stdio(false);
  cin >> size;
  int seen[size][size] = {0};
  for (register int i = 0; i < 1; i++) nothing();
  cout << __gcd(size, 6) << seen[3][3] << endl;
}`;
  const { written, failure } = await compiled('cpp', code, { files: { 'maze.in': '4' } });
  expect([failure, written]).toEqual([undefined, { 'maze.out': '20\n' }]);
});

test('what looks like C and is C++ runs, unless C was chosen', async () => {
  const code =
    '#include <stdio.h>\nstruct Cell { int row; };\nint main() { Cell cell = {3}; printf("%d", cell.row); }';
  expect(await printedBy('c', code, { isGuess: true })).toBe('3');
  expect(await printedBy('c', code)).toMatchObject({ kind: 'compile', line: 3 });
});

test('several files, a data file by its Windows path, and arguments', async () => {
  const files = {
    'Stack.h': 'typedef struct { int data[2], top; } Stack;\nvoid push(Stack *s, int n);',
    '栈.c': '#include "stack.h"\nvoid push(Stack *s, int n) {\n  s->data[s->top++] = n;\n}',
    'Maze.txt': '1 2\r\n3\r\n',
  };
  const code = String.raw`#include <stdio.h>
#include "Stack.h"
int main(int count, char **args) {
  Stack s = {{0}, 0}; int n;
  FILE *file = fopen("D:\\work\\maze.txt", "r");
  printf("%s", args[2]);
  while (fscanf(file, "%d", &n) == 1) push(&s, n);
}`;
  const { failure, printed, recording } = await compiled('c', code, { files, args: 'a "b c"' });
  expect([printed, failure]).toMatchObject([
    'b c',
    { detail: 's->data[2]', file: '栈.c', line: 3 },
  ]);
  const [push, main] = recording.stackAt(recording.length - 1);
  expect(push.field('s')).toBe(main.field('s'));
  expect(main.field('s').field('data').items).toEqual([1, 2]);
});

test('input that was forgotten is asked for, and input that ends is not', async () => {
  const code =
    '#include <stdio.h>\nint main() {\nint n;\nwhile (scanf("%d", &n) == 1) printf("%d", n);\ngetchar();\n}';
  expect(await printedBy('c', code)).toMatchObject({ kind: 'input', line: 4 });
  expect(await printedBy('c', code, { stdin: '1 2' })).toBe('12');
});

test('a file that a program does without is named, and a program with no main is told so', async () => {
  const { missingFile, failure } = await compiled(
    'c',
    '#include <stdio.h>\nint main() { return !fopen("a.txt", "r"); }',
  );
  expect([missingFile, failure]).toEqual(['a.txt', undefined]);
  expect(await printedBy('c', 'int solve(void) { return 0; }')).toEqual({
    kind: 'undefined',
    detail: 'main',
  });
});

test('names that the library has, in C', async () => {
  const code = String.raw`#include <stdio.h>
#include <stdlib.h>
#include "shared.h"
int open[2], close[2] = {1}, link;
int read() { return 5; }
int random(int most) { return most; }
/* void main() */ void main() {
  char text[9], letter; int n;
  scanf("%d", &n); fflush(stdin); scanf("%c", &letter);
  fclose(fopen("a", "w"));
  show(read() + random(close[0]));
  printf("%I64d%c %s 9%\n", (__int64)top, letter, itoa(-12, text, 10));
}
void show(int n) { printf("random %d ", n); set(); }`;
  const files = {
    'shared.h': 'int top; void set(void);',
    'set.c': '#include "shared.h"\nvoid set(void) { top = 7; }',
  };
  expect(await printedBy('c', code, { files, stdin: '3 and more\ny' })).toBe(
    'random 6 7y -12 9%\n',
  );
});

test('names that the library has, and what only GCC takes, in C++', async () => {
  const code = `#include <iostream>
#define N 2
using namespace std;
struct stack { int top; int stack::peek() { return top; } };
struct Node { int f; bool operator<(Node &other) { return f < other.f; } };
int count, queue[N];
main() {
  stack s = {4}; Node nodes[] = {{2}, {1}};
  int n = 2, a[n][n] = {0}, b[n] = {0};
  sort(nodes, nodes + 2);
  count++; queue[count] = count;
  cout << s.peek() << queue[1] << nodes[0].f << a[1][1] + b[1];
}`;
  expect(await printedBy('cpp', code)).toBe('4110');
});

test('a name that clashes for every compiler is still an error', async () => {
  const code =
    '#include <map>\nusing namespace std;\nint map[2][2];\nint main() { return map[0][0]; }';
  expect(await printedBy('cpp', code)).toMatchObject({
    detail: "reference to 'map' is ambiguous",
    line: 4,
  });
});

test('a call with too few arguments is an error, even where C cannot tell', async () => {
  expect(await printedBy('c', 'void f();\nint main() { f(); }\nvoid f(int a) {}')).toMatchObject({
    kind: 'compile',
    line: 2,
  });
});
