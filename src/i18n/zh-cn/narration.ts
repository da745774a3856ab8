import type { narration as english } from '../en/narration';

export const narration: typeof english = {
  sentences: {
    ready: '点“播放”或“下一步”开始。',
    declined: '在 {here} 试探：{reason}。',
    clear: '在 {here} 试探：{direction}边能走。',
    because: '（{reasons}）',
    outside: '{direction}边越界了',
    wall: '{direction}边是墙',
    blocked: '{direction}边不能走',
    found: '走了 {moves}，到达出口。',
    'no-route': '没有路径：能到达的格子都试过了。',
    visits: '演示最多进行 {visits}，现已达到上限，搜索没有完成。',
    crash: '程序崩溃了。',
  },
  faulty: {
    found: '函数返回了一条 {moves}的路径。',
    'no-route': '函数报告没有路径。',
  },
  edited: {
    found: '你的代码返回了一条 {moves}的路径。',
    stuck: '你的代码返回了一条 {moves}的路线，但终点不是出口。',
    'no-route': '你的代码报告没有路径。',
    visits: '你的代码经过 {visits}仍未结束，已强制停止。请检查是否有死循环。',
    depth: '栈太深，已强制停止。每个格子都做标记了吗？',
    loop: '你的代码反复回到 {here}。',
    crash: '你的代码经过 {visits}，在这里中断了。',
  },
};
