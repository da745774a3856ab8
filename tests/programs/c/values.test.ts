import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { C, textOf } from '../../../src/debugging/text';
import { Thing } from '../../../src/debugging/things';
import { compiled } from '../../support/compiler';

/** Changes every kind of container at random, and after each change prints them all as JSON. */
const CHURN = String.raw`#include <bits/stdc++.h>
using namespace std;
struct Link { int value; Link *next; };
struct Item { string name; vector<int> sizes; };
template <class T> void show(const T &all);
void show(int n) { cout << n; }
void show(bool b) { cout << boolalpha << b; }
void show(const string &s) { cout << '"' << s << '"'; }
void show(const Item &i) { cout << "[\"" << i.name << "\","; show(i.sizes); cout << ']'; }
template <class A, class B> void show(const pair<A, B> &p) { cout << '['; show(p.first); cout << ','; show(p.second); cout << ']'; }
template <class T> void show(const T &all) { cout << '['; int n = 0; for (const auto &each : all) { if (n++) cout << ','; show(each); } cout << ']'; }
unsigned seed;
int pick(int n) { return (seed = seed * 1103515245 + 12345) / 65536 % n; }
int table[40][40];
int main() {
  cin >> seed;
  vector<int> v; vector<bool> bits; vector<Item> items; deque<pair<int, int>> d; list<int> l;
  set<pair<int, int>> s; map<int, string> m; unordered_map<int, int> u; string text;
  for (int turn = 0; turn < 60; turn++) {
    int a = pick(40), b = pick(40);
    for (int changes = pick(4); changes >= 0; changes--) switch (pick(24)) {
      case 0: case 1: v.push_back(a); break;
      case 2: if (v.size()) v.erase(v.begin() + a % v.size()); break;
      case 3: sort(v.begin(), v.end()); break;
      case 4: v.assign(a % 5, b); break;
      case 5: bits.resize(a * 2, b % 2); break;
      case 6: if (bits.size()) bits[a % bits.size()].flip(); break;
      case 7: items.push_back({string(a, 'x'), v}); break;
      case 8: if (items.size()) { items[a % items.size()].name += 'y'; swap(items[0], items.back()); } break;
      case 9: if (items.size()) items.erase(items.begin()); break;
      case 10: d.push_back({a, b}); break;
      case 11: d.push_front({b, a}); d.back().second++; break;
      case 12: if (d.size()) { d.pop_front(); d.push_back({a, a}); } break;
      case 13: l.push_front(a); l.reverse(); break;
      case 14: l.remove_if([&](int n) { return n > a; }); break;
      case 15: s.insert({a % 4, b % 4}); break;
      case 16: s.erase({a % 4, b % 4}); s.insert({b % 4, 0}); break;
      case 17: m[a % 6] += "longer"; break;
      case 18: m.erase(a % 6); break;
      case 19: u[a]++; u.erase(b); break;
      case 20: text = a % 3 ? text + to_string(b) : text.substr(text.size() / 2); break;
      case 21: table[a][b] = turn; break;
      case 22: memset(table[a], b % 2 ? -1 : 0, sizeof(int) * b); break;
      case 23: if (a % 4 == 0) memset(table, b % 2 ? -1 : 0, sizeof table); else memcpy(table[a], table[b ^ (a == b)], sizeof table[0]); break;
    }
    cout << flush;
    printf("~"); show(v); cout << ','; show(bits); cout << ','; show(items); cout << ','; show(d); cout << ','; show(l); cout << ','; show(s); cout << ','; show(m); cout << ','; show(u); cout << ','; show(text);
    cout << ',' << table[a][b] << ',' << table[b][a] << ',' << a << ',' << b;
  }
}`;

function plain(value) {
  if (!(value instanceof Thing)) return value;
  return value
    .entries()
    .map(([key, item]) => (value.kind === 'map' ? [plain(key), plain(item)] : plain(item)));
}

test('at every step, each container holds what the program itself finds in it', async () => {
  const line = CHURN.split('\n').findIndex((text) => text.includes('cout << flush')) + 1;
  await fc.assert(
    fc.asyncProperty(fc.nat(1e6), async (seed) => {
      const { recording, printed, failure } = await compiled('cpp', CHURN, { stdin: `${seed}` });
      expect([failure, recording.cut]).toEqual([undefined, false]);
      const steps = [...recording.lines.keys()].filter((step) => recording.lines[step] === line);
      const states = printed
        .split('~')
        .slice(1)
        .map((state) => JSON.parse(`[${state}]`));
      expect(steps).toHaveLength(60);
      // Backwards, so that undoing is tried too.
      for (const [turn, step] of [...steps.entries()].reverse()) {
        recording.seek(step);
        const read = (name) => plain(recording.calls[step].field(name));
        const table = plain(recording.globals[0].field('table'));
        const at = (list, place) => list[Math.min(place, list.length - 1)];
        const [a, b] = ['a', 'b'].map(read);
        expect([
          ...'v bits items d l s m u text'.split(' ').map(read),
          at(at(table, a), b),
          at(at(table, b), a),
          a,
          b,
        ]).toEqual(states[turn]);
      }
    }),
    { numRuns: 15 },
  );
});

/** The variables of the innermost call at the first step on a line, as text. */
function variablesAt(recording, line) {
  const step = recording.lines.indexOf(line);
  recording.seek(step);
  return Object.fromEntries(
    recording.calls[step].entries().map(([name, value]) => [name, textOf(value, C, 200)]),
  );
}

test('C’s values are written as C writes them, and one that has none yet is a question mark', async () => {
  const { recording } = await compiled(
    'c',
    String.raw`#include <stdlib.h>
typedef struct Node { int row; struct Node *next; } Node;
enum Way { UP, DOWN };
int main(void) {
  int unset, n = 2, grid[n][n + 1], big[1000] = {7};
  char letter = '#', word[8] = "迷宫"; const char *rows[] = {"#.", ".#"};
  long long huge = 1LL << 60; double half = 0.5; enum Way way = DOWN;
  struct { unsigned low : 3; int high : 5; } packed = {5, -2};
  Node *top = malloc(sizeof(Node)), *none = NULL;
  top->next = calloc(1, sizeof(Node));
  int *grown = malloc(2 * sizeof(int)); grown[0] = 4;
  grown = realloc(grown, 4 * sizeof(int));
  int *third = &grown[2]; *third = 6; grid[1][2] = 9;
  { int inner = 1; }
  return 0;
}`,
  );
  expect(variablesAt(recording, 15)).toEqual({
    unset: '?',
    n: '2',
    grid: '{{?, ?, ?}, {?, ?, 9}}',
    big: '{7, 0, …}',
    letter: "'#'",
    word: '"迷宫"',
    rows: '{"#.", ".#"}',
    huge: '1152921504606846976',
    half: '0.5',
    way: 'DOWN',
    packed: '{low=5, high=-2}',
    top: '{row=?, next={row=0, next=NULL}}',
    none: 'NULL',
    grown: '{4, ?, 6, ?}',
    third: '&[2]',
  });
});

test('adaptors, references and bindings show their values, and outlast their destructors', async () => {
  const { recording } = await compiled(
    'cpp',
    `#include <queue>
#include <stack>
#include <tuple>
using namespace std;
int main() {
  queue<tuple<int, int, char>> q; stack<int> s; priority_queue<int> best;
  for (int i = 0; i < 1500; i++) { q.push({i, 0, 'x'}); if (i > 1) q.pop(); }
  s.push(1); s.push(2); best.push(1); best.push(5);
  auto [row, col, mark] = q.front();
  int &last = s.top(); last = 3;
}`,
  );
  expect(variablesAt(recording, 0)).toEqual({
    q: "{{1498, 0, 'x'}, {1499, 0, 'x'}}",
    s: '{1, 3}',
    best: '{5, 1}',
    row: '1498',
    col: '0',
    mark: "'x'",
    last: '3',
  });
});

test('a step is a statement, a turn of a loop or a return, and what it prints belongs to it', async () => {
  const { recording } = await compiled(
    'c',
    `#include <stdio.h>
int twice(int n) {
  return 2 * n;
}
int main(void) {
  for (int i = 0; i < 2; i++) printf("a");
  while (1) {
    if (twice(1) > 0 &&
        twice(2) > 0)
      break;
  }
  printf("b");
}`,
  );
  expect(recording.lines).toEqual([6, 6, 6, 8, 3, 3, 3, 3, 10, 12, 0]);
  expect(recording.printedBefore).toEqual([0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3]);
  expect(recording.calls[7].field('return')).toBe(4);
  expect(recording.calls[7].callerLine).toBe(8);
});
