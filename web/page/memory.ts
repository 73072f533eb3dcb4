// Small things that outlive a visit. A browser may forbid storage, and then they do not.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`olymp ${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`olymp ${key}`, value);
  } catch {
    // The page works without it.
  }
}
