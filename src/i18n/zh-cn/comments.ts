export const comments: Record<string, string> = {
  'east, south, west, north': '东、南、西、北',
  'another route may need this cell': '别的路径可能要用这个格子',
  'Arrays are compared by identity, so a cell\'s key is its text: "3,2".':
    '数组按引用比较，所以用文本作格子的键："3,2"。',
  'mark it as it joins': '入队时就标记',
  'C has no priority queue. Looking at every cell is fine for a maze of this size.':
    'C 没有优先队列。迷宫这么小，逐个查看格子就够了。',
  'total, estimate, cell: the lowest comes out first': '总值、估计值、格子：最小的先取出',
  'Leaves the route on the stack. Gives its number of cells, or 0 if there is none.':
    '路径留在栈中。返回其格子数，没有路径则返回 0。',
  retreat: '回退',
  advance: '前进',
  'The stack is the route. It ends up empty if there is none.':
    '栈就是路径。没有路径时，栈最后为空。',
  'no neighbour was new: retreat': '没有新的相邻格：回退',
  'Prints the walk, and says whether it reached the exit.': '打印走过的路，并报告是否到达出口。',
  'write on a copy': '在副本上写',
  'on the route': '在路径上',
  'a dead end': '死胡同',
  'north, west, east, south': '北、西、东、南',
  '-1 keeps the search out. INT_MAX means "not reached", so no guard is needed.':
    '-1 挡住搜索。INT_MAX 表示“尚未到达”，所以无需保护条件。',
  'no count can be this, so no guard is needed': '步数不会是这个值，无需保护条件',
  '-1 keeps the search out. Infinity means "not reached", so no guard is needed.':
    '-1 挡住搜索。Infinity 表示“尚未到达”，所以无需保护条件。',
  found: '找到了',
  'Missing:': '缺少：',
  'no route': '没有路径',
  'take it': '取出它',
  'at(-1) reads the last item, just as [-1] does in Python.':
    'at(-1) 读取最后一项，和 Python 的 [-1] 一样。',
  'Should be:': '应为：',
  "Python's is 1,000": 'Python 的是 1000',
  'Always takes the first open direction, whatever it did before.':
    '总是选第一个走得通的方向，不管之前怎么走。',
  'kept only to print at the end': '只为最后输出而保存',
  stuck: '卡住了',
  'Can the exit be reached from here?': '从这里能到达出口吗？',
  'a dead end: nothing is left to try': '死胡同：已没有方向可试',
  'Breadth-first search, with a stack where the queue should be.':
    '广度优先搜索，只是把队列换成了栈。',
  'the guard belongs here': '保护条件应该写在这里',
  'never out of bounds: the ring is there': '不会越界：有外圈挡着',
  'found, or no route': '找到了或没有路径',
  'the lowest total': '总值最小的',
  'an old entry, since improved on': '旧记录，后来已被改进',
  'and do not stop': '但不要停',
  'which settles ties': '总值相同时比较估计值',
  'Goes straight until it meets a wall, then keeps its right hand on it.':
    '先直走到墙边，再用右手扶着墙走。',
  'For each direction: the ways to try next, and the cells left that way.':
    '对每个方向：接下来依次试哪些方向，以及朝它离开过哪些格子。',
  'Leaving a cell the same way twice means going round for ever.':
    '两次朝同一方向离开同一个格子，说明在无限绕圈。',
  'The walk as a route: from each cell, the way that it last left by.':
    '把走过的路变成路径：每个格子只取最后一次离开的方向。',
  'Spreads out ring by ring, so it arrives by a shortest route.':
    '一圈圈向外扩散，所以会沿最短路径到达。',
  'Erases each cell as it leaves, so that it can never walk back.':
    '每离开一个格子就擦除它，所以不会走回头路。',
  'A table of -1 (keep out) and 0 (not reached), with a ring of -1.':
    '由 -1（禁入）和 0（尚未到达）组成的表，外圈为 -1。',
  'one more cell at the start': '开头多加一格',
  'and one at the end': '末尾也加一格',
  'Follows cameFrom to the entrance, the one cell that came from itself.':
    '沿 cameFrom 回到入口，只有入口来自它自己。',
  'the guard': '保护条件',
  'Reads the route off a finished table, from the exit backwards.':
    '从出口倒推，在填好的表中读出路径。',
};
