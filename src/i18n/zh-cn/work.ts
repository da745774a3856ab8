import type { work as english } from '../en/work';

export const work: typeof english = {
  visit: {
    maze: '这个迷宫来自链接，尚未保存。你自己的迷宫没有改动。',
    code: '这段代码来自链接，尚未保存。你自己的代码没有改动。',
    keep: '保存下来',
    leave: '返回我的内容',
    kept: '迷宫已保存。点迷宫下方的“撤销”可以找回原来的迷宫。',
    keptCode: '已保存。如果替换了你原来的代码，可以点“之前的版本”找回。',
    fromEmbed: '在笔记本中打开',
  },
  standIn: {
    title: '链接中的内容',
    caption: '原来的图已不在笔记本中。这里的迷宫、方法和步骤都与原图相同。',
  },
  question: {
    title: '请你来解',
    caption: '答案已隐藏，想好后再查看。',
    prompt: '从 {entrance} 出发搜索，出口在 {exit}。能找到路径吗？找到的是哪一条？',
    counting: '从 {entrance} 到 {exit} 共有多少条路径？每条路径都不能重复经过同一个格子。',
    method: '方法',
    reveal: '查看答案',
  },
  file: {
    title: '我的内容',
    why: '你的内容只存在这个浏览器里，可能被浏览器清除：Safari 会清除七天未访问的网站的数据，其他浏览器在空间不足时也会清除。存成文件既能备份，也能带到别的浏览器。',
    holds: '这个浏览器里有 {things}。',
    nothing: '0 项内容',
    merging: '文件中的内容会与现有内容合并。被替换的迷宫和代码仍然可以找回。',
    load: '从文件载入',
    loaded: '已载入 {things}。',
    skipped: '有 {count} 项已损坏，没有载入。',
    undo: '撤销载入',
    undone: '已恢复到载入之前。',
    foreign: '这不是“我的内容”保存的完整文件。现有内容没有改动。',
    newer: '这个文件来自更新版本的笔记本。现有内容没有改动。',
  },
};
