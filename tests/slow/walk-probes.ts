/** What the random walk runs inside the page. Each function is sent there as text, so none may use another. */

/** Makes the page's randomness repeatable, and notes each button used and each game that is saved as decided. */
export function instrument(seed) {
  let state = seed + Number((sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1));
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      array[index] = state >>> (32 - 8 * array.BYTES_PER_ELEMENT);
    }
    return array;
  };
  // In sessionStorage, because a step may end in a reload.
  const note = (list, item) => {
    sessionStorage[list] = JSON.stringify([...new Set([...JSON.parse(sessionStorage[list] ?? '[]'), item])]);
  };
  document.addEventListener(
    'click',
    ({ target }) => note('used', target.closest('button')?.textContent ?? ''),
    true,
  );
  addEventListener('keydown', ({ key }) => key === 'u' && note('used', 'Undo'), true);
  const setItem = Storage.prototype.setItem.bind(localStorage);
  Object.defineProperty(Storage.prototype, 'setItem', {
    value(key, text) {
      setItem(key, text);
      if (!/^battleship\.match\.(computer|local)$/.test(key)) return;
      const { id, log, practice } = JSON.parse(text).data.match;
      if (!practice && log.some(({ type }) => type === 'reveal' || type === 'resign')) note('decided', id);
    },
  });
}

/** Reports the page's state, and picks a square or a control to click. */
export function survey(kind, which) {
  const games = {};
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith('battleship.match.'))) {
    const { id, log } = JSON.parse(localStorage[key]).data.match;
    const shots = log.filter(({ type }) => type === 'fire').length;
    const over = log.some(({ type }) => type === 'reveal' || type === 'resign');
    games[key] = { id, shots, over, armed: log.some(({ weapon }) => weapon) };
  }
  const scope = document.querySelector('dialog[open]') ?? document;
  const squares = [
    ...scope.querySelectorAll(
      '[role=grid]:not([aria-label="Your waters"]) [role=gridcell], .placing [role=gridcell]',
    ),
  ];
  const inMain = scope === document && kind > 0.04 && document.querySelector('main button, main a');
  const controls = [
    ...(inMain ? document.querySelector('main') : scope).querySelectorAll(
      'button, a[href^="#"], input:not([type=file]), summary',
    ),
  ].filter((control) => control.checkVisibility());
  const choices = kind > 0.4 && squares.length > 0 ? squares : controls;
  // Left to chance, few games would be decided, and few would be between two players.
  const wanted = controls.find(({ textContent }) =>
    /^(Start battle|Ready|Rematch|Two players|Set sail)$/.test(textContent),
  );
  const ending =
    kind > 0.985 || scope !== document
      ? controls.findLast(({ textContent }) => textContent === 'Resign')
      : null;
  const target =
    (which < 0.6 && ending) || (kind > 0.85 && wanted) || choices[Math.floor(which * choices.length)];
  target?.scrollIntoView({ block: 'nearest' });
  const box = target?.getBoundingClientRect();
  const used = JSON.parse(sessionStorage.used ?? '[]');
  delete sessionStorage.used;
  return {
    games,
    used,
    page: location.hash.split('/')[1] ?? '',
    point: box && [box.x + box.width / 2, box.y + box.height / 2],
    target: target?.matches('[role=gridcell]') ? 'a square' : target?.textContent,
    focus: document.activeElement.matches('button') ? document.activeElement.textContent : null,
    blank: !document.querySelector('main'),
    crashed: document.querySelector('h1')?.textContent === 'Something went wrong',
    setAside: Object.keys(localStorage).some((key) => key.includes('.kept.')),
  };
}

/** Says where the page shows a fleet that the person at the screen may not see, or gives null. */
export function shownSecret() {
  const SHIP = /^\w+, (Submarine|Destroyer|Cruiser|Battleship|Carrier|Supercarrier)/;
  const namesShips = (grid) =>
    [...grid.querySelectorAll('[role=gridcell]')].some((cell) => SHIP.test(cell.ariaLabel));
  if (document.querySelector('.curtain') && document.querySelector('[role=grid]'))
    return 'behind the curtain';
  // The result card is still there when it is put away.
  const isOver = [...document.querySelectorAll('h1')].some(({ textContent }) =>
    /^(Victory|Defeat)/.test(textContent),
  );
  if (!document.querySelector('.battle') || isOver) return null;
  const enemy = document.querySelector('[role=grid][aria-label="Enemy waters"]');
  if (enemy && (namesShips(enemy) || enemy.parentElement.querySelector('.ship.afloat')))
    return 'in enemy waters';
  const sideBySide =
    location.hash === '#/local' && JSON.parse(localStorage['battleship.match.local']).data.match.sideBySide;
  return sideBySide && [...document.querySelectorAll('[role=grid]')].some(namesShips) ? 'side by side' : null;
}

/** The games that were decided, and those that Records holds or that wait to be filed there. */
export async function results() {
  const decided = JSON.parse(sessionStorage.decided ?? '[]');
  // Read first: a game stops waiting only once the database has it.
  const waiting = Object.keys(localStorage).flatMap(
    (key) => /^battleship\.unfiled\.(.+)/.exec(key)?.[1] ?? [],
  );
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  let filed = [];
  if ((await indexedDB.databases()).some(({ name }) => name === 'battleship')) {
    const database = await done(indexedDB.open('battleship'));
    filed = await done(
      database.transaction('records').objectStore('records').getAllKeys(IDBKeyRange.bound('game.', 'game/')),
    );
    database.close();
  }
  const recorded = new Set([...waiting, ...filed.map((key) => key.slice('game.'.length))]);
  return { decided: decided.sort(), recorded: [...recorded].sort((a, b) => (a < b ? -1 : 1)) };
}
