/** A note of the seats that this tab holds, which outlasts a reload and no other tab sees. */
const KEY = 'battleship.seats';

export function readTabSeats(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    // Blocked storage has no saved seat to go back to either.
    return null;
  }
}

export function writeTabSeats(text: string): void {
  try {
    if (text) sessionStorage.setItem(KEY, text);
    else sessionStorage.removeItem(KEY);
  } catch {
    // After a reload the seat then connects when its screen is opened.
  }
}
