import type { PROBLEMS } from '../../core/maze-error';
import type { DOUBTS } from '../../core/reading/doubts';

export const problems: typeof PROBLEMS = {
  empty: '没有可读取的内容。',
  ragged:
    '第 {row} 行有 {found} 个数，而其他行有 {expected} 个。请检查这一行第 {col} 列及之前的部分。',
  symbol: '第 {row} 行第 {col} 列是“{found}”。请使用 0、1、8 或 888。',
  twice: '第 {row} 行第 {col} 列出现了第二个 {found}。这里的迷宫只能有一个。',
  lacking: '迷宫中缺少 {mark}。入口是 8，出口是 888。',
  unmarked: '请把一个格子写成 {mark}。它默认在第 {row} 行第 {col} 列的角上，但那里是 0，也就是墙。',
  cornerTaken:
    '请把一个格子写成 {mark}。它默认在第 {row} 行第 {col} 列的角上，但那里已经是 {found}。',
  costsSize: '代价表必须和迷宫一样大，即 {rows} 行 {cols} 列。',
  cost: '第 {row} 行第 {col} 列的代价是“{found}”。请使用 1 到 9 的整数。',
  tooLong: '内容超过 {limit} MB，太大了，无法读取。',
  noGrid:
    '从第 {line} 行开始的文本中没有找到迷宫。请让每行文本对应迷宫的一行，每个格子用一个符号。',
  uneven: '文本第 {line} 行有 {found} 个格子，而其他行有 {expected} 个。',
  notAGrid:
    '从文本第 {line} 行起，不同的值太多，不像迷宫，倒像格子列表或数据表。请改为每个格子用一个符号。',
  abridged: '文本第 {line} 行用“...”代替了一些格子，所以这只是迷宫的一部分。请完整打印出来。',
  binary: '这不是文本文件或 PNG 图片。请另存为纯文本或 CSV，或者复制其中的单元格再粘贴。',
  encoding:
    '从文本第 {line} 行起含有非 UTF-8 字符。请把文件另存为 UTF-8，或者复制其中的文本再粘贴。',
  noSuchWall: '迷宫中找不到表示墙的符号“{found}”。',
  allWalls: '这样识别的话，迷宫中能走的格子不足两个。',
  hugePicture: '这张图片超过 6400 万像素，太大了，无法读取。',
  brokenPicture: '这张 PNG 图片已损坏，浏览器打不开。',
  photo: '这张图片是照片或经过平滑处理的图。只能读取与像素网格对齐的黑白 PNG。',
  tooLarge: '这里的迷宫最多 {limit} 行、{limit} 列。',
};

export const doubts: typeof DOUBTS = {
  wall: '“{symbol}”被识别为墙，但也可能正好相反。',
  unknown: '无法确定“{symbol}”的含义，暂按通路处理。',
  whichEnd: '“{symbol}”被识别为{end}，这只是猜测。',
  manyEnds: '“{symbol}”出现了 {count} 次，已采用第 {row} 行第 {col} 列的那个。',
  gaps: '没有标出入口和出口，因此用了外墙上的两个缺口。',
  corners: '没有标出入口和出口，因此用了第一个和最后一个通路格子。',
  oneEnd: '没有标出{end}，因此把它放在了第 {row} 行第 {col} 列。',
  coordinates: '迷宫旁的数字被识别为入口和出口，但它们也可能另有含义。',
  unusedNumbers: '迷宫旁的数字并不对应两个通路格子，因此没有用作入口和出口。',
  size: '迷宫有 {rows} 行 {cols} 列，与文本第 {line} 行给出的大小不符。',
  leftOut: '文本第 {line} 行看起来也像迷宫的一部分，但没有读入。',
  joined: '文本第 {line} 行上方有间隔，间隔前后的各行被识别为同一个迷宫。',
  padded: '文本第 {line} 行较短，已用通路格子补齐。',
  margin: '侧边的一个空列被识别为通路，但它也可能只是留白。',
  doubled: '每个格子似乎占两个字符宽，已合为一格读入。',
  folded: '输入只有很长的一行，已拆成 {rows} 行，每行 {cols} 格。',
  thin: '用线条画的墙已转换成整格的墙，所以走到隔壁房间算两步。',
};
