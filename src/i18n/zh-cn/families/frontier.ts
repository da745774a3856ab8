import type { frontier as english } from '../../en/families/frontier';

export const frontier: typeof english = {
  sentences: {
    start: '入口 {cell} 入队。',
    add: '{cell} 入队。',
    take: '取出 {cell}，直接跳过，不再试探它的相邻格。',
    begin: '入口 {cell} 出队。',
    discover: '{direction}边的 {cell} 入队，记下它的前驱是 {here}。',
    visit: '队头的 {cell} 出队，它距入口 {distance}。',
    visitAgain: '{cell} 又一次出队。',
    improve: '这样走到 {cell} 更近，把它的代价从 {replaced} 更新为 {count}。',
    beginAtCost: '取出入口 {cell}，它的代价是 {count}。',
    discoverAtCost: '{cell} 入队，代价是 {count}。',
    visitAtCost: '取出 {cell}，它的代价是 {count}。',
    noBetter: '{direction}边的代价已经是 {count}',
    beginRanked: '取出入口 {cell}，它的代价是 0，估计值是 {estimate}。',
    discoverRanked: '{cell} 入队：代价 {count} + 估计值 {estimate} = 总代价 {total}。',
    visitRanked:
      '取出 {cell}：它的总代价 {total} 最小；在总代价相同的格子中，它的估计值 {estimate} 也最小。',
    waiting: '{direction}边已在队列中',
    taken: '{direction}边已访问',
  },
  methods: {
    'breadth-first': {
      name: '广度优先搜索',
      found: '到达出口，沿前驱倒推，得到一条 {moves}的最短路径。',
    },
    'stacked-frontier': {
      name: '把广度优先的队列换成栈',
      begin: '入口 {cell} 出栈。',
      discover: '标记{direction}边的 {cell}，并让它入栈。',
      visit: '栈顶的 {cell} 出栈，它是最后入栈的。',
      found: '到达出口，沿前驱倒推，得到一条 {moves}的路径。',
      start: '标记入口 {cell}，并让它入栈。',
      waiting: '{direction}边已在栈中',
    },
    'a-star': {
      name: 'A*',
      found: '出口出队，沿前驱倒推，得到一条 {moves}的最短路径。',
      start: '入口 {cell} 入队。',
    },
    dijkstra: {
      name: 'Dijkstra',
      start: '入口 {cell} 入队。',
      found: '出口出队，沿前驱倒推，得到一条代价最小的路径，共 {moves}。',
    },
  },
  faulty: {
    visit: '{cell} 出队。',
    discover: '{cell} 加入队尾。',
  },
  edited: {
    start: '入口 {cell} 入队。',
    add: '{cell} 加入待访问的格子。',
    begin: '取出 {cell}。',
    discover: '{cell} 加入待访问的格子。',
    visit: '取出 {cell}。',
    visitAgain: '取出 {cell}。',
    beginRanked: '取出 {cell}，它的优先级是 {total}。',
    discoverRanked: '{cell} 入队，代价是 {count}，优先级是 {total}。',
    visitRanked: '取出 {cell}，它的优先级是 {total}。',
    improve: '把 {cell} 的代价从 {replaced} 改为 {count}。',
    waiting: '{direction}边已在等待访问',
  },
};
