import { useState } from "react";

/** State that outlives the page. */
export function useStored(name: string, initial: string, storage = localStorage) {
  const key = `countersign.${name}`;
  const [value, setValue] = useState(() => storage.getItem(key) ?? initial);
  function store(next: string) {
    if (next === initial) storage.removeItem(key);
    else storage.setItem(key, next);
    setValue(next);
  }
  return [value, store] as const;
}
