import type { answers as english } from '../en/answers';

export const answers: typeof english = {
  box: '你的程序的输出',
  placeholder: '把输出全部粘贴进来：坐标、方向、标出路径的迷宫、步数或路径条数都可以。',
  idle: '把你的程序对这个迷宫的输出粘贴进来，用什么语言写的都可以。',
  meant: '题目要求',
  wants: { route: '任意一条路径', shortest: '最短路径', count: '路径条数' },
  verdicts: { right: '正确。', wrong: '错误。', unread: '无法判断。' },
  reasons: {
    right: {
      shortest: '这是一条最短路径，共 {got} 步。',
      longer: '这是一条路径，但不是最短的：它有 {got} 步，最少只要 {wanted} 步。',
      length: '最短路径的长度正确，是 {wanted} 步。',
      count: '路径条数正确，是 {wanted} 条。',
      none: '这个迷宫确实没有路径。',
      exists: '这个迷宫确实有路径，不过输出中没有给出。',
    },
    wrong: {
      start: '路径从 {cell} 开始，那里不是入口。',
      outside: '路径在 {cell} 走出了迷宫。',
      wall: '路径穿过了 {cell} 处的墙。',
      jump: '路径从 {previous} 跳到了 {cell}。',
      revisit: '路径又回到了 {cell}，说明其中还有死胡同或环路。',
      end: '路径在 {cell} 结束，那里不是出口。',
      gap: '标出的格子到 {cell} 就断了，没有连到出口。',
      spare: '标出的格子中有一条路径，但 {cell} 不在路径上，却也被标出了。',
      notShortest: '这是一条路径，但不是最短的：它有 {got} 步，最少只要 {wanted} 步。',
      wrongLength: '输出的是 {got}，而最少步数是 {wanted}。',
      wrongCount: '输出的是 {got}，而路径有 {wanted} 条。',
      missed: '输出说没有路径，其实有一条 {wanted} 步的路径。',
      invented: '输出说有路径，其实这个迷宫没有路径。',
    },
    unread: {
      nothing: '没有在这段文字中找到路径、步数或路径条数。',
      noCount: '没有在这段文字中找到路径条数。',
      otherMaze: '这些格子的首尾都不是这个迷宫的入口或出口，可能是另一个迷宫的结果。',
      unclear: '这段文字中有路径或迷宫，但它的格式无法识别。',
      onlyLength: '输出中只有长度 {got}。最短路径是 {wanted} 步，更长的路径只凭长度无法检查。',
      inDoubt:
        '输出的是 {got}。如果数的是格子数，并且允许斜着走，它就是对的，否则是错的。请把路径也打印出来。',
      onlyYes: '输出说有路径，但既没有给出格子，也没有给出长度。',
      tooMany: '这个迷宫的路径太多，数不完。',
      tooLong: '这段文字太长，无法读取。',
    },
  },
  conventions: {
    fromOne: '行号和列号从 1 开始。',
    xFirst: '坐标是列在前、行在后，即 (x, y)。',
    reversed: '路径是从出口写到入口的。',
    cells: '数的是格子数，比步数多 1。',
    diagonals: '只有允许斜着走时，它才是对的。',
  },
  orders: {
    backtracking: '回溯法按{order}的顺序试探，得到的正是这条路径。',
    'breadth-first': '广度优先搜索按{order}的顺序试探，得到的正是这条路径。',
  },
};
