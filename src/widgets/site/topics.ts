export interface Subject {
  url: string;
  title: string;
  description: string;
  topics: string[];
}

/** Words that people add to a topic's name without changing what they mean. */
const FILLER = /\b(the|algorithms?|search|method|mazes?)\b|算法|搜索|遍历|迷宫|法$|[\s\-_'’]/g;

function essence(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(FILLER, '');
}

/** The page that teaches what a query names. A full-text index ranks by mentions, and drops the * of A*. */
export function subjectNamed(query: string, subjects: Subject[]): Subject | undefined {
  const wanted = essence(query);
  return subjects.find(({ topics }) => wanted && topics.some((topic) => essence(topic) === wanted));
}
