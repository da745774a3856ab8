import type { walk as english } from '../../en/families/walk';

export const walk: typeof english = {
  sentences: {
    begin: '从入口 {cell} 出发。',
    walk: '向{direction}走到 {cell}{because}。',
    walkAgain: '又一次向{direction}走到 {cell}{because}。',
    erase: '把 {cell} 改成 {value}，以后不能再进入。',
    retreat: '把 {cell} 从路径中删除。',
    seen: '{direction}边已擦除',
    stuck: '走了 {moves}，困在 {here}：四周都是墙或已擦除的格子。',
    loop: '陷入死循环：程序会在 {previous} 和 {here} 之间不停地来回走。',
  },
  methods: {
    erasing: {
      name: '擦除法',
    },
    forgetful: {
      name: '不做标记的走法',
      stuck: '困在 {here}：没有可走的相邻格。',
    },
    'wall-follower': {
      name: '沿墙走',
      stuck: '走了 {moves}后，再走就是重复绕圈，沿着这面墙到不了出口。',
      found: '到达出口。去掉走过的死胡同，得到一条 {moves}的路径。',
    },
  },
  faulty: {
    walk: '对 {cell} 调用 explore。',
    walkAgain: '又一次对 {cell} 调用 explore，因为程序不知道这里已经走过。',
    loop: '程序会在 {previous} 和 {here} 之间来回调用，直到栈溢出。',
  },
  edited: {
    walk: '走到 {cell}。',
    walkAgain: '又一次走到 {cell}。',
    erase: '把 {cell} 改成 {value}。',
    begin: '从 {cell} 出发。',
  },
};
