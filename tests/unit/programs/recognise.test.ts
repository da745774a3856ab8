import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CODE_LANGUAGES } from '../../../src/listings/languages';
import { languageOf } from '../../../src/programs/recognise';

test.each(globSync('content/{programs,exercises}/*.{py,c,cpp,java}'))(
  '%s is known for what it is',
  (file) => {
    expect(`.${CODE_LANGUAGES[languageOf(readFileSync(file, 'utf8'))].extension}`).toBe(
      /\.\w+$/.exec(file)[0],
    );
  },
);

test.each([
  ['', 'python'],
  ['print(1)', 'python'],
  ['# include the start\nmaze = [[0]]', 'python'],
  ['"""\nint main() {\n"""\ndef main():\n    pass', 'python'],
  ['int main() {\n  return 0;\n}', 'c'],
  [
    '#include<stdio.h>\n// cout << "class A {"\nint main() { push(&s, a & b); puts("std::"); }',
    'c',
  ],
  ['#include <stdio.h>\nvoid Push(Stack &s, Cell e)\n{\n}', 'cpp'],
  ['#include <stdio.h>\nvoid Init(Stack *&s) {\n}', 'cpp'],
  ['#include <iostream>', 'cpp'],
  ['class Solution {\npublic:\n  int f() { return 0; }\n};', 'cpp'],
  ['class Solution {\n  int f(int[][] grid) {\n    return 0;\n  }\n}', 'java'],
  ['import java.util.*;', 'java'],
])('%j is %s', (code, language) => expect(languageOf(code)).toBe(language));
