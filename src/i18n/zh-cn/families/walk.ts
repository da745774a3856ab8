import type { walk as english } from '../../en/families/walk';

export const walk: typeof english = {
  sentences: {
    begin: '从入口 {cell} 出发。',
    walk: '向{direction}走到 {cell}{because}。',
    walkAgain: '又一次向{direction}走到 {cell}{because}。',
    erase: '在 {cell} 写下 {value}，这样就无法回头了。',
    retreat: '把 {cell} 从路径中去掉。',
    seen: '{direction}边已擦除',
    stuck: '走了 {moves}后被困在 {here}：相邻格不是墙，就是已被擦除。',
    loop: '陷入死循环：行走者会永远在 {previous} 和 {here} 之间来回。',
  },
  methods: {
    erasing: {
      name: '擦除法',
    },
    forgetful: {
      name: '不做标记，一直往前走',
      stuck: '被困在 {here}：没有可通行的相邻格。',
    },
    'wall-follower': {
      name: '沿墙走',
      stuck: '走了 {moves}后，再走就是重复绕圈，沿着这面墙到不了出口。',
      found: '到达出口。去掉走过的死胡同，得到一条 {moves}的路径。',
    },
  },
  faulty: {
    walk: '对 {cell} 调用 explore。',
    walkAgain: '又一次对 {cell} 调用 explore：没有任何记录表明来过这里。',
    loop: '对 {previous} 和 {here} 的调用会一直进行下去，直到调用栈耗尽。',
  },
  edited: {
    walk: '走到 {cell}。',
    walkAgain: '又一次走到 {cell}。',
    erase: '在 {cell} 写下 {value}。',
    begin: '从 {cell} 出发。',
  },
};
