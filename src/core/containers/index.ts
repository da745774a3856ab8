export { CellQueue, CellStack } from './frontiers';
export { CellPriorityQueue } from './priority-queue';
export { CellLinks, CellMap, CellSet } from './tables';
