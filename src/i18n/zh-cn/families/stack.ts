import type { stack as english } from '../../en/families/stack';

const REFUSED = '代码判定{direction}边不能走';

/** For a faulty test, which may say anything of any cell. */
const TESTED = {
  wall: REFUSED,
  outside: REFUSED,
  blocked: REFUSED,
  crash: '判断时下标越界。Python 和 Java 会在这里报错退出，C 和 C++ 则可能读到任意值。',
};

/** For faulty code with a stack of its own. */
const ITERATIVE = {
  advance: '{cell} 入栈。',
  arrive: '出口 {cell} 入栈。',
  retreat: '{cell} 出栈，回退到 {here}。',
  emptied: '入口出栈，栈已空。',
};

export const stack: typeof english = {
  sentences: {
    begin: '从入口 {cell} 出发。',
    advance: '向{direction}走到 {cell}，入栈{because}。',
    arrive: '向{direction}走到出口 {cell}，入栈{because}。',
    retreat: '{cell} 的各个方向都试过了，出栈，回退到 {here}。',
    emptied: '入口的各个方向都试过了，出栈，栈已空。',
    unmark: '取消 {cell} 的标记，以后还可以再进入。',
    countRoute: '栈中是第 {nth} 条路径，长 {way}。计数加 1，继续搜索。',
    restart: '这次运行结束了，但标记还留着。现在再调用一次同一个函数。',
    depth: '调用栈最多容纳 {depth}，现已达到上限，搜索没有完成。',
    succeed: '{cell} 这一层返回 true，回到 {here}。',
    succeedFirst: '第 1 层调用返回 true。',
    loop: '程序在 {here} 反复试探同一个方向，陷入死循环。',
    stuck: '函数返回了一条 {moves}的路径，但终点不是出口。',
    seen: '{direction}边已标记',
    call: 'explore({row},{col})',
  },
  methods: {
    backtracking: {
      name: '回溯法',
      begin: '标记入口 {cell}，并让它入栈。',
    },
    'recursive-backtracking': {
      name: '递归回溯',
      begin: '对入口 {cell} 调用 explore。',
      arrive: '对 {cell} 调用 explore。这里就是出口，返回 true。',
      advance: '对{direction}边的 {cell} 调用 explore{because}。',
      retreat: '{cell} 的各个方向都试过了，返回 false，回到 {here}。',
      emptied: '入口的各个方向都试过了，第 1 层调用返回 false。',
      found: '走了 {moves}，到达出口，各层调用依次返回 true。',
    },
    'all-routes': {
      name: '求所有路径',
      retreat: '{cell} 出栈，回退到 {here}，继续寻找其他路径。',
      unmark: '取消 {cell} 的标记，因为别的路径可能还要经过它。',
      found: '栈已空，共数出 {routes}。图中画的是第一条。',
      visits: '演示最多进行 {visits}，现已达到上限。路径至少有 {nth} 条。',
    },
    'row-col-swapped': TESTED,
    'no-lower-bound': TESTED,
    'wall-misread': TESTED,
    'direction-unsaved': ITERATIVE,
    'marks-kept': { ...ITERATIVE, found: '栈已空，共数出 {routes}。' },
    'end-misplaced': { arrive: '对出口 {cell} 调用 explore。' },
  },
  faulty: {
    advance: '对 {cell} 调用 explore。',
    arrive: '对 {cell} 调用 explore。这里就是出口，向上一层返回成功。',
    retreat: '{cell} 没有别的方向可试，这一层返回失败。',
    emptied: '第 1 层调用没有别的方向可试，返回失败。',
    depth: '调用栈中已有 {depth}，再多一次就会超出上限。',
  },
  edited: {
    advance: '前进到 {cell}。',
    arrive: '前进到出口 {cell}。',
    retreat: '从 {cell} 回退。',
    emptied: '从 {cell} 回退，栈已空。',
    unmark: '取消 {cell} 的标记。',
    countRoute: '记下第 {nth} 条路径。',
    restart: '再搜索一次。',
    begin: '从 {cell} 出发。',
  },
};
