import type { table as english } from '../../en/families/table';

export const table: typeof english = {
  sentences: {
    begin: '对入口 {cell} 调用 search，并在那里写下 0。',
    emptied: '最初的调用返回：再也没有步数可以改小了。',
    found: '出口的值是 {length}，所以最短路径要走 {moves}。',
    'no-route': '没有路径：搜索已结束，出口的值仍是 0。',
    addRing: '给迷宫加上由 -1 组成的外圈：每个格子都下移一行、右移一列。',
    blockWalls: '把每面墙从 0 改成 -1，让墙和外圈看起来一样。',
    clearOpen: '把每个通路格子改成 0，现在 0 表示“尚未到达”。',
    write: '向{direction}走，在 {cell} 写下 {count}{because}。',
    overwrite: '入口的值是 0，看起来像“尚未到达”，于是被改写成了 {count}。',
    lower: '向{direction}走，把 {cell} 从 {replaced} 改小为 {count}：这样走更短。',
    leave: '{cell} 已没有可改进的相邻格：返回 {here}。',
    descendFirst: '从出口 {cell} 开始往步数小的格子走，出口的值是 {count}。',
    descend: '走到 {cell}，它的值是 {count}。',
    depth: '调用栈已达到 {depth}的上限，只好放弃，搜索尚未完成。',
    guarded: '{direction}边是入口',
    counted: '{direction}边的值已经是 {count}',
    holds: '{direction}边的值是 {count}',
    call: 'search({row}, {col}, {count})',
  },
  methods: {
    'step-counts': {
      name: '步数法',
    },
    'unguarded-step-counts': {
      name: '不保护入口的步数法',
      lower: '向{direction}走，把 {cell} 从 {replaced} 改小为 {count}。',
      found: '出口的值是 {length}，但请看看入口的值。',
    },
  },
  faulty: {},
  edited: {
    begin: '在 {cell} 写下 {count}。',
    write: '在 {cell} 写下 {count}。',
    overwrite: '在 {cell} 写下 {count}。',
    lower: '把 {cell} 从 {replaced} 改为 {count}。',
    leave: '从 {cell} 返回。',
    emptied: '从 {cell} 返回。',
    addRing: '表中现在的值如图所示。',
    blockWalls: '表中现在的值如图所示。',
    clearOpen: '表中现在的值如图所示。',
    descendFirst: '把 {cell} 加入路径，它的值是 {count}。',
    descend: '把 {cell} 加入路径，它的值是 {count}。',
  },
};
