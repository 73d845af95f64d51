/** Notes that outlast a reload and that no other tab sees: the seats that this tab holds, and what it follows of hosted games. */
type Note = 'seats' | 'hosted';

export function readTabNote(note: Note): string | null {
  try {
    return sessionStorage.getItem(`battleship.${note}`);
  } catch {
    // Blocked storage has no saved seat to go back to either.
    return null;
  }
}

export function writeTabNote(note: Note, text: string | null): void {
  try {
    if (text) sessionStorage.setItem(`battleship.${note}`, text);
    else sessionStorage.removeItem(`battleship.${note}`);
  } catch {
    // After a reload the seat then connects when its screen is opened.
  }
}
