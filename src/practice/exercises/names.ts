export const EXERCISE_LANGUAGES = ['python', 'c', 'cpp', 'typescript'] as const;

/** The languages that run in the browser. */
export type CodeLanguage = (typeof EXERCISE_LANGUAGES)[number];

const FUNCTION_NAMES = {
  neighbours: 'open_neighbours',
  backtracking: 'find_route',
  'all-routes': 'count_routes',
  'step-counts': 'count_steps',
  'breadth-first': 'shortest_route',
};

export type ExerciseName = keyof typeof FUNCTION_NAMES;

/** The function that an exercise asks for. */
export function functionName(exercise: ExerciseName, language: CodeLanguage): string {
  const name = FUNCTION_NAMES[exercise];
  return language === 'typescript'
    ? name.replace(/_(.)/, (_, letter) => letter.toUpperCase())
    : name;
}

export function givesCells(exercise: ExerciseName): boolean {
  return !FUNCTION_NAMES[exercise].startsWith('count');
}
