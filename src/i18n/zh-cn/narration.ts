import type { narration as english } from '../en/narration';

export const narration: typeof english = {
  sentences: {
    ready: '准备好了：请按“播放”或“下一步”。',
    declined: '在 {here} 试探：{reason}。',
    clear: '在 {here} 试探：{direction}边走得通。',
    because: '（{reasons}）',
    outside: '{direction}边越界了',
    wall: '{direction}边是墙',
    blocked: '{direction}边走不通',
    found: '走了 {moves}，到达出口。',
    'no-route': '没有路径：能到达的格子都试过了。',
    visits: '已达到本图 {visits}的上限，只好放弃，搜索尚未完成。',
    crash: '程序崩溃了。',
  },
  faulty: {
    found: '函数返回了一条 {moves}的路径。',
    'no-route': '函数报告没有路径。',
  },
  edited: {
    found: '你的代码返回了一条 {moves}的路径。',
    stuck: '你的代码返回了一个 {moves}的列表，但终点不是出口。',
    'no-route': '你的代码报告没有路径。',
    visits: '你的代码在 {visits}之后仍未结束，已停止。请找找有没有死循环。',
    depth: '栈太深了，已停止。每个格子都做标记了吗？',
    loop: '你的代码不断回到 {here}。',
    crash: '你的代码在 {visits}之后停在了这里。',
  },
};
