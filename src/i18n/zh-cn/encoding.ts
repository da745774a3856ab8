import type { encoding as english } from '../en/encoding';

export const encoding: typeof english = {
  numbers: '用数字表示的迷宫',
  kept: '图中仍显示上一次输入正确时的迷宫。',
  neighbours: '可走的相邻格：{cells}。',
  noNeighbours: '没有可走的相邻格。',
  axes: {
    right: '第 {row} 行第 {col} 列就是点 x = {col}，y = {row}。',
    swapped: '如果误写成 grid[x][y]，读到的就是图中标出的另一个格子。',
    same: '在对角线上，grid[x][y] 碰巧是对的，错误就被掩盖了。',
    outside: '如果误写成 grid[x][y]，读取就会越界。',
  },
  edge: {
    inside: '四个相邻格都没有越界。请选一个边上的格子。',
    outside: '{direction}边没有格子，代码却要读取',
    wraps: '不报错：读到的是另一头 {cell} 的值 {value}。',
    throws: '抛出 {error} 并停止。',
    gives: '不报错：得到 undefined。',
    unchecked: '不做检查：可能读到别的格子或垃圾值，也可能崩溃。',
  },
  keys: {
    legend: '键',
    glued: '直接拼接',
    comma: '加逗号',
    index: '整数编号',
    clash: '{cell} 和 {twin} 的键相同：标记其中一个，另一个也会被当作已标记。',
    unique: '没有别的格子用这个键。',
    total: '这个迷宫中有 {cells}的键与别的格子相同。',
  },
  spellings: {
    legend: '编码',
    ours: '0 = 墙',
    inverted: '1 = 墙',
    characters: '# = 墙',
    ringed: '-1 = 墙',
    misread: '把墙和通路弄反',
    ends: '入口和出口没有标出，所以要另外给出：{entrance} 和 {exit}。',
    marked: '入口和出口已在迷宫中标出。',
  },
};
