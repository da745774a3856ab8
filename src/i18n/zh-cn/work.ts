import type { work as english } from '../en/work';

export const work: typeof english = {
  visit: {
    maze: '这个迷宫来自链接，尚未保存。你自己的迷宫没有改动。',
    code: '这段代码来自链接，尚未保存。你自己的代码没有改动。',
    keep: '保存下来',
    leave: '换回我自己的',
    kept: '迷宫已保存。点迷宫下方的“撤销”可以找回原来的迷宫。',
    keptCode: '已保存。如果替换了你原来的代码，可以点“之前的版本”找回。',
    fromEmbed: '在迷宫笔记本中打开',
  },
  standIn: {
    title: '链接中的内容',
    caption: '原来的图已经不存在了。这里的迷宫、算法和步骤都与原图相同。',
  },
  question: {
    title: '想一想',
    caption: '答案已隐藏，想好后再查看。',
    prompt: '从 {entrance} 出发搜索，出口在 {exit}。能找到路径吗？找到的是哪一条？',
    counting: '从 {entrance} 到 {exit} 共有多少条路径？每条路径都不能重复经过同一个格子。',
    method: '算法',
    reveal: '查看答案',
  },
  file: {
    title: '学习记录',
    why: '你的迷宫、代码和练习进度只保存在这个浏览器里，可能会被清除：Safari 会清除七天未访问的网站的数据，其他浏览器在空间不足时也会清除。存成文件既能备份，也能带到别的浏览器。',
    holds: '这个浏览器里有 {things}。',
    nothing: '0 条记录',
    merging: '文件中的记录会与现有记录合并。被替换的迷宫和代码仍然可以找回。',
    load: '从文件载入',
    loaded: '已载入 {things}。',
    skipped: '有 {count} 项已损坏，没有载入。',
    undo: '撤销载入',
    undone: '已恢复到载入之前。',
    foreign: '这不是从“学习记录”保存的文件，或者文件不完整。现有记录没有改动。',
    newer: '这个文件来自本站较新的版本，无法载入。现有记录没有改动。',
  },
};
