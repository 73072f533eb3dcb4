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

/** Leaves a note in this tab, for the same address to find after a reload. */
export function leaveParting(note: string): void {
  try {
    sessionStorage.setItem(`olymp ${location.hash}`, note);
  } catch {
    // The address has all but the last moment.
  }
}

export function takeParting(): string | null {
  try {
    const note = sessionStorage.getItem(`olymp ${location.hash}`);
    sessionStorage.removeItem(`olymp ${location.hash}`);
    return note;
  } catch {
    return null;
  }
}
