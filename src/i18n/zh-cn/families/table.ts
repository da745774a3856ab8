import type { table as english } from '../../en/families/table';

export const table: typeof english = {
  sentences: {
    begin: '对入口 {cell} 调用 search，填入 0。',
    emptied: '第 1 层调用返回，已经没有步数可以更新。',
    found: '出口的值是 {length}，所以最短路径要走 {moves}。',
    'no-route': '没有路径：搜索已结束，出口的值仍是 0。',
    addRing: '在迷宫四周加一圈 -1，原来每个格子的行号和列号都加 1。',
    blockWalls: '把墙从 0 改成 -1，与外圈相同。',
    clearOpen: '把能走的格子都改成 0，表示尚未到达。',
    write: '向{direction}走，在 {cell} 填入 {count}{because}。',
    overwrite: '入口的值是 0，被当作尚未到达，于是改成了 {count}。',
    lower: '向{direction}走到 {cell}，这次的走法更短，步数从 {replaced} 更新为 {count}。',
    leave: '{cell} 的相邻格都不用再更新，返回 {here}。',
    descendFirst: '从出口 {cell} 开始倒推，它的步数是 {count}。',
    descend: '倒推到 {cell}，它的步数是 {count}。',
    depth: '调用栈最多容纳 {depth}，现已达到上限，搜索没有完成。',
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
      name: '去掉入口特判的步数法',
      lower: '向{direction}走到 {cell}，步数从 {replaced} 更新为 {count}。',
      found: '出口的值是 {length}，但请注意入口的值。',
    },
  },
  faulty: {},
  edited: {
    begin: '在 {cell} 填入 {count}。',
    write: '在 {cell} 填入 {count}。',
    overwrite: '在 {cell} 填入 {count}。',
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
