/** Sets of values by key. A key goes with its last value. */
export function createGroups<Value>() {
  const groups = new Map<string, Set<Value>>();
  return {
    of: (key: string): Value[] => [...(groups.get(key) ?? [])],
    has: (key: string): boolean => groups.has(key),
    add: (key: string, value: Value): void =>
      void groups.set(key, (groups.get(key) ?? new Set<Value>()).add(value)),
    remove(key: string, value: Value): void {
      const group = groups.get(key);
      if (group?.delete(value) && !group.size) groups.delete(key);
    },
  };
}
