/** Not built yet. */
export function Screen(): null {
  return null;
}
