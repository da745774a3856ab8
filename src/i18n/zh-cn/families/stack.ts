import type { stack as english } from '../../en/families/stack';

export const stack: typeof english = {
  sentences: {
    begin: '从入口 {cell} 出发。',
    advance: '向{direction}走到 {cell}，将它入栈{because}。',
    arrive: '向{direction}走到出口 {cell}，将它入栈{because}。',
    retreat: '{cell} 已没有方向可试：将它出栈，回退到 {here}。',
    emptied: '入口已没有方向可试：将它出栈，栈就空了。',
    unmark: '去掉 {cell} 的标记，以便再次进入。',
    countRoute: '栈中是第 {nth} 条路径，长 {way}：计入总数，继续搜索。',
    restart: '这次运行结束了，但标记还留着。现在再调用一次同一个函数。',
    depth: '调用栈已达到 {depth}的上限，只好放弃，搜索尚未完成。',
    seen: '{direction}边已标记',
    call: 'explore({row},{col})',
  },
  methods: {
    backtracking: {
      name: '回溯',
      begin: '标记入口 {cell}，并将它入栈。',
    },
    'recursive-backtracking': {
      name: '递归回溯',
      begin: '对入口 {cell} 调用 explore。',
      arrive: '对 {cell} 调用 explore：它就是出口，所以这次调用返回 true。',
      advance: '对{direction}边的 {cell} 调用 explore{because}。',
      retreat: '{cell} 已没有方向可试：返回 false，回到 {here}。',
      emptied: '入口已没有方向可试：最初的调用返回 false。',
      found: '走了 {moves}，到达出口：所有暂停的调用现在都返回 true。',
    },
    'all-routes': {
      name: '所有路径',
      retreat: '将 {cell} 出栈，回退到 {here}，继续寻找其他路径。',
      unmark: '去掉 {cell} 的标记：别的路径可能要用到它。',
      found: '栈空了，一共数出 {routes}。图中画的是第一条。',
      visits: '已达到本图 {visits}的上限，只好放弃：路径至少有 {nth} 条。',
    },
  },
  faulty: {
    advance: '对 {cell} 调用 explore。',
    arrive: '对 {cell} 调用 explore：它就是出口，所以这次调用向调用者报告成功。',
    retreat: '{cell} 上的调用已没有方向可试，报告失败。',
    emptied: '最初的调用已没有方向可试，报告失败。',
    depth: '调用栈中已有 {depth}，再多一次就会超出上限。',
  },
  edited: {
    advance: '前进到 {cell}。',
    arrive: '前进到出口 {cell}。',
    retreat: '从 {cell} 回退。',
    emptied: '从 {cell} 回退，栈空了。',
    unmark: '去掉 {cell} 的标记。',
    countRoute: '记下第 {nth} 条路径。',
    restart: '再搜索一次。',
    begin: '从 {cell} 出发。',
  },
};
