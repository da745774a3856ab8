import type { site as english } from '../en/site';

export const site: typeof english = {
  name: '迷宫笔记本',
  skip: '跳到正文',
  contents: '目录',
  notices: '提示',
  lesson: '第 {number} 课',
  tool: '工具',
  pager: '上一页和下一页',
  previous: '上一页',
  next: '下一页',
  credit: '10×10 和 6×5 的示例迷宫来自两篇中文博客文章：一篇讲回溯，另一篇是 {link}。',
  creditLink: 'Lin-Yi 讲步数法的文章',
  notFound: {
    title: '找不到页面',
    description: '这个网址对应的页面不存在。',
    advice: '网址可能输错了。本站的全部页面如下：',
  },
  figure: {
    ownMaze: '独立迷宫',
    keys: '图例',
    noScript: '启用 JavaScript 后，才能编辑迷宫和单步演示。',
  },
  help: {
    close: '关闭',
    ways: {
      mouse: ['鼠标', '点击格子可以砌墙或拆墙，拖动可以连续绘制。拖动入口或出口可以改变其位置。'],
      touch: [
        '触屏',
        '轻点格子可以砌墙或拆墙。要连续绘制，请先横向拖动。入口和出口可以直接拖动，也可以先点它，再点新的格子。',
      ],
      keyboard: [
        '键盘',
        '用方向键在迷宫中移动。空格键可以砌墙或拆墙，也可以拿起或放下入口和出口。按 S 把入口放在当前格，按 E 放出口。Ctrl+Z 撤销。',
      ],
    },
  },
  question: { exercise: '习题', predict: '先想一想', answer: '查看答案' },
  task: {
    predict: '练习：预测下一步',
    challenge: '练习：设计迷宫',
    start: '开始',
    hide: '收起',
    rules:
      '点击格子，或在格子上按空格键，可以砌墙或拆墙。入口和出口是固定的，两者之间必须留有路径。',
    hint: '提示',
    model: '查看参考答案',
    solution: '查看一种解法',
  },
  ways: {
    learn: ['从头学起', '从二维数组讲到 A*，每课都不长，学过循环和数组就能看懂。'],
    check: ['核对答案', '粘贴题目里的迷宫，任选一种算法求出路径。'],
    debug: [
      '给程序查错',
      '运行你的 Python、C 或 C++ 程序，看它怎样搜索；也可以按错误表现查找原因。',
    ],
  },
  readIn: '代码语言',
  starters: {
    neighbours: '返回 (row, col) 所有可走的相邻格。',
    backtracking: '返回从 start 到 goal 的路径（格子列表）。',
    'all-routes': '返回从 start 到 goal 的路径条数。',
    'step-counts': '返回从 start 到 goal 的最少步数。',
    'breadth-first': '返回从 start 到 goal 的最短路径（格子列表）。',
  },
  plot: {
    side: '房间边长 n',
    calls: '调用次数',
    cells: '房间格子数 n²',
    estimate: 'n⁴/4',
    point: '{side}×{side}：{calls} 次调用',
  },
};
