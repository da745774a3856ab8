import type { frontier as english } from '../../en/families/frontier';

export const frontier: typeof english = {
  sentences: {
    start: '把入口 {cell} 放入队列。',
    add: '把 {cell} 放入队列。',
    take: '取出 {cell}，但不再查看它的相邻格。',
    begin: '从队列取出入口 {cell}。',
    discover: '把{direction}边的 {cell} 加到队尾，并记下它来自 {here}。',
    visit: '从队首取出 {cell}：它距入口 {distance}。',
    visitAgain: '从队列取出 {cell}，尽管它之前已被取出过。',
    improve: '这样走能更快到达 {cell}：把它的代价从 {replaced} 改小为 {count}。',
    beginAtCost: '取出入口 {cell}：它的代价是 {count}。',
    discoverAtCost: '把 {cell} 加入前沿，代价是 {count}。',
    visitAtCost: '从前沿取出 {cell}：它的代价是 {count}。',
    noBetter: '{direction}边的代价已经是 {count}',
    beginRanked: '取出入口 {cell}：它的代价是 0，估计值是 {estimate}。',
    discoverRanked: '把 {cell} 加入前沿：代价 {count} + 估计值 {estimate} = 总值 {total}。',
    visitRanked:
      '取出 {cell}：它的总值 {total} 最小；在总值相同的格子中，它的估计值 {estimate} 也最小。',
    waiting: '{direction}边已在队列中',
    taken: '{direction}边已被取出过',
  },
  methods: {
    'breadth-first': {
      name: '广度优先',
      found: '到达出口，并从出口倒推出一条 {moves}的最短路径。',
    },
    'stacked-frontier': {
      name: '把广度优先的队列换成栈',
      begin: '将入口 {cell} 出栈。',
      discover: '标记{direction}边的 {cell}，并将它入栈，放在栈顶。',
      visit: '将 {cell} 出栈，它是栈中最新的格子。',
      found: '到达出口，并从出口倒推出一条 {moves}的路径。',
      start: '标记入口 {cell}，并将它入栈。',
      waiting: '{direction}边已在栈中',
    },
    'a-star': {
      name: 'A*',
      found: '出口已从前沿取出，倒推得到一条 {moves}的最短路径。',
      start: '把入口 {cell} 放入前沿。',
    },
    dijkstra: {
      name: 'Dijkstra',
      start: '把入口 {cell} 放入前沿。',
      found: '出口已从前沿取出，倒推得到一条代价最小的路径，共 {moves}。',
    },
  },
  faulty: {
    visit: '从队列取出 {cell}。',
    discover: '把 {cell} 加到队尾。',
  },
  edited: {
    start: '把入口 {cell} 放入前沿。',
    add: '把 {cell} 放入前沿。',
    begin: '从前沿取出 {cell}。',
    discover: '把 {cell} 加入前沿。',
    visit: '从前沿取出 {cell}。',
    visitAgain: '从前沿取出 {cell}。',
    beginRanked: '从前沿取出 {cell}：它的优先级是 {total}。',
    discoverRanked: '把 {cell} 加入前沿，代价是 {count}，优先级是 {total}。',
    visitRanked: '从前沿取出 {cell}：它的优先级是 {total}。',
    improve: '把 {cell} 的代价从 {replaced} 改为 {count}。',
    waiting: '{direction}边已在等待',
  },
};
