import { DEMOS, type DemoName } from './demos';
import type { Method } from './method';
import { MISTAKES, type MistakeName } from './mistakes';
import { SOLVERS, type SolverName } from './solvers';

export type MethodName = SolverName | DemoName | MistakeName;

/** All that a figure can run. */
export const ALL_METHODS: Record<MethodName, Method> = { ...SOLVERS, ...DEMOS, ...MISTAKES };

export function isMethod(name: string = ''): name is MethodName {
  return Object.hasOwn(ALL_METHODS, name);
}
