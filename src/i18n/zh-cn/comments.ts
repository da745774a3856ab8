export const comments: Record<string, string> = {
  'east, south, west, north': '东、南、西、北',
  'another route may need this cell': '别的路径可能还要经过这里',
  'Arrays are compared by identity, so a cell\'s key is its text: "3,2".':
    '数组按引用比较，所以用文本作格子的键："3,2"。',
  'mark it as it joins': '入队时就标记',
  'no maze has more rows or columns': '迷宫的行数和列数都不会超过它',
  'Put the cells in the array, and return how many there are.': '把格子存入数组，返回格子的个数。',
  'Put the cells in route, and return how many there are: 0 if there is no route.':
    '把格子依次存入 route，返回格子的个数；没有路径时返回 0。',
  'Return an empty vector if there is no route.': '没有路径时返回空的 vector。',
  retreat: '回退',
  advance: '前进',
  'no neighbour was new: retreat': '没有新格子可走，回退',
  'on the route': '在路径上',
  'a dead end': '死胡同',
  'north, west, east, south': '北、西、东、南',
  '-1 keeps the search out. Infinity means "not reached", so no guard is needed.':
    '-1 表示不能走。用 Infinity 表示尚未到达，入口就不用特判。',
  found: '找到了',
  'Missing:': '缺少：',
  'no route': '没有路径',
  'at(-1) reads the last item, just as [-1] does in Python.':
    'at(-1) 读取最后一项，和 Python 的 [-1] 一样。',
  'Should be:': '应为：',
  'Always takes the first open direction, whatever it did before.':
    '总是选第一个能走的方向，不管是否走过。',
  stuck: '无路可走',
  'Can the exit be reached from here?': '从这里能到达出口吗？',
  'a dead end: nothing is left to try': '死胡同，各方向都试过了',
  'Breadth-first search, with a stack where the queue should be.':
    '广度优先搜索，只是把队列换成了栈。',
  'the guard belongs here': '入口特判应该写在这里',
  'never out of bounds: the ring is there': '有外圈，不会越界',
  'found, or no route': '找到了，或者没有路径',
  'the lowest total': '取总代价最小的',
  'an old entry, since improved on': '旧的一项，代价已更新过',
  'and do not stop': '计数后继续搜索',
  'which settles ties': '总代价相同时比较估计值',
  'Goes straight until it meets a wall, then keeps its right hand on it.':
    '先直走到墙边，再用右手扶着墙走。',
  'For each direction: the ways to try next, and the cells left that way.':
    '对每个方向：接下来依次试哪些方向，以及朝它离开过哪些格子。',
  'Leaving a cell the same way twice means going round for ever.':
    '两次朝同一方向离开同一个格子，说明在无限绕圈。',
  'The walk as a route: from each cell, the way that it last left by.':
    '把走过的路变成路径：每个格子只取最后一次离开的方向。',
  'Spreads out ring by ring, so it arrives by a shortest route.':
    '一层层向外扩展，所以找到的是最短路径。',
  'Erases each cell as it leaves, so that it can never walk back.':
    '每离开一个格子就擦除它，所以不会走回头路。',
  'A table of -1 (keep out) and 0 (not reached), with a ring of -1.':
    '步数表：-1 表示不能走，0 表示尚未到达，外圈为 -1。',
  'one more cell at the start': '开头多加一格',
  'and one at the end': '末尾也加一格',
  'Follows cameFrom to the entrance, the one cell that came from itself.':
    '沿 cameFrom 走回入口，只有入口的前驱是它自己。',
  'the guard': '入口特判',
  'Reads the route off a finished table, from the exit backwards.':
    '根据填好的步数表，从出口倒推路径。',
  'A negative result means that this entry is taken first.': '返回负数表示这一项先出队。',
  'It is called twice, with the same set of marks.': '两次调用共用同一组标记。',
  'On many mazes this never stops. Press Ctrl+C to end it.':
    '在很多迷宫中会死循环，按 Ctrl+C 结束。',
  'Reversed, because a priority_queue gives the greatest first.':
    'priority_queue 先取最大的，所以反过来比较。',
  'The exercise allows eight directions. The diagonals come last.':
    '题目允许走八个方向，斜向的排在最后。',
  'The exercise gives the exit counted from 1.': '题目给出的出口坐标从 1 开始。',
  'The ring moves every cell one row down and one column right.': '加上外圈后，行号和列号都加 1。',
  'a dead end: retreat': '死胡同，回退',
  'a real limit is 1,000 or more': '实际的上限至少是 1000',
  'a wall': '墙',
  'a wall, or erased': '是墙或已擦除',
  'an old entry': '旧的一项，跳过',
  'back to the call before': '返回上一层',
  'cross it off': '划掉这个方向',
  'erase this cell': '擦除当前格',
  'from the bottom': '从栈底取',
  'from the front': '从队头取出',
  'from the top': '从栈顶取出',
  'not reached yet': '尚未到达',
  'on top': '放到栈顶',
  'one call for each cell of the way so far': '路径上每个格子占一层调用',
  reversed: '倒过来排列',
  'row, col, tried': '行、列、已试方向数',
  'the exercise counts from 1': '题目从 1 开始编号',
  'the newest wins a complete tie': '完全相同时，后入队的优先',
  'the second run': '第二次搜索',
  'the top entry': '栈顶元素',
  'to the back': '加入队尾',
  'total, estimate, turn, cell': '总代价、估计值、入队次序、格子',
  'try the next direction': '试下一个方向',
  unmark: '取消标记',
};
