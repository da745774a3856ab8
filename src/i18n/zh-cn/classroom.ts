import type { classroom as english } from '../en/classroom';

export const classroom: typeof english = {
  languageName: '中文',
  search: {
    title: '搜索',
    shortcut: '搜索（按 / 键）',
    box: '搜索全站',
    found: '共 {count} 条结果',
    failed: '无法加载搜索索引。',
  },
  teach: {
    title: '用这幅图上课',
    present: '全屏',
    presentHelp: '用方向键或翻页笔单步演示，按 Esc 退出。',
    leave: '退出全屏',
    save: '保存当前画面',
    svg: '存为 SVG',
    png: '存为 PNG',
    embed: '嵌入网页或幻灯片',
    tooLarge: '迷宫或程序太大，无法嵌入。',
    worksheet: '打印练习纸',
    worksheetHelp: '针对这个迷宫，一页练习，一页答案。',
    worksheetLimit: '练习纸只支持不超过 {limit} × {limit} 的迷宫。',
  },
  worksheet: {
    title: '迷宫练习',
    key: '参考答案',
    name: '姓名：',
    stack: '一、写出栈的变化',
    stackTask:
      '圆点是入口，菱形是出口。用回溯法找路，按{order}的顺序试探，每个格子只进入一次。依次写下每次入栈和出栈，格子写成 (行,列)。',
    firstOnly: '填满表格即可。',
    columns: ['入栈或出栈', '格子', '栈中元素个数'],
    push: '入栈',
    pop: '出栈',
    counts: '二、填写步数',
    countsTask:
      '在每个能到达的格子里，填入从入口走到这里的最少步数。然后从出口开始，沿步数递减的方向倒推，画出一条最短路径。',
    result: '回溯法的步数：{backtracking}。最短路径的步数：{shortest}。',
    none: '没有路径',
  },
};
