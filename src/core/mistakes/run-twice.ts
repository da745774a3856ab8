import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';

type Search = (task: Task, marked: Set<Cell>) => Route;

/** Runs a search twice with one set of marks, as a judge's second test case would. */
export function runTwice(search: Search): (task: Task) => Route {
  return (task) => {
    const marked = new Set<Cell>();
    search(task, marked);
    task.trace.restart();
    return search(task, marked);
  };
}
