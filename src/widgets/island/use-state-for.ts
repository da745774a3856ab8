import { useState } from 'preact/hooks';

/** State that belongs to `owner`. For any other owner it is `initial`. */
export function useStateFor<Value>(
  owner: unknown,
  initial: Value,
): [Value, (value: Value) => void] {
  const [held, hold] = useState<{ owner: unknown; value: Value }>();
  return [held && held.owner === owner ? held.value : initial, (value) => hold({ owner, value })];
}
