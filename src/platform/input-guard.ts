/**
 * Keeps input that was meant for one screen from acting on the next. It watches the page itself, so no control has
 * to opt in. A pointer is stopped by a clear shield over the place in doubt, and a key before any handler hears it.
 */

/** A double tap takes no longer than this, and nobody reacts to a change much sooner. */
const HASTE_MS = 500;

/** How far the second half of a double tap may land from the first. */
const REACH_PX = { mouse: 8, other: 24 };

const BUTTONS = 'button, a[href], dialog[open]';
const CONTROLS = `${BUTTONS}, input, select, textarea, summary, [role=gridcell]`;

/** A control as it was at one moment. */
interface Seen {
  readonly control: Element | null;
  readonly meaning: string;
}

interface Tap extends Seen {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
}

interface Keystroke extends Seen {
  readonly key: string;
}

/** A count in a label can change while the meaning stays. */
const wordsOf = (label: string | null): string => label?.replace(/\d/g, '') ?? '';

/** A toggle, such as a ship in hand, changes its state and even its element without changing its meaning. */
const isToggle = (control: Element | null): boolean => !!control?.hasAttribute('aria-pressed');

function see(target: EventTarget | null): Seen {
  const control = target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;
  const isNamed = control?.matches('button, a') && !isToggle(control);
  const name = control && isNamed ? (control.getAttribute('aria-label') ?? control.textContent) : '';
  return { control, meaning: wordsOf(name) };
}

const isSame = (a: Seen, b: Seen): boolean => a.control === b.control && a.meaning === b.meaning;

const isReplaced = (before: Seen, now: Seen): boolean =>
  !isSame(before, now) && !(isToggle(before.control) && isToggle(now.control));

const topLayer = (): Element => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

/** Whether a control has left the page, gone behind a dialog or come to mean something else. */
const isGone = (before: Seen): boolean =>
  !topLayer().contains(before.control) || !isSame(before, see(before.control));

/** Everything that happens before one frame shares a timer. */
let timer: Animation | null = null;

/** Timed by the clock of animations, which starts with the frame that shows the change, however slow the device. */
function afterHaste(action: () => void): void {
  if (!timer?.pending) {
    // A delay, since an animation that runs would have every frame drawn meanwhile.
    timer = new Animation(new KeyframeEffect(null, null, { delay: HASTE_MS }));
    timer.play();
  }
  timer.addEventListener('finish', action);
}

/** Holds a value for as long as haste lasts. */
class Recent<Value> {
  #held: { readonly value: Value } | null = null;
  readonly #onEnd?: () => void;

  constructor(onEnd?: () => void) {
    this.#onEnd = onEnd;
  }

  get value(): Value | undefined {
    return this.#held?.value;
  }

  set(value: Value): void {
    const held = (this.#held = { value });
    afterHaste(() => this.#held === held && this.clear());
  }

  clear(): void {
    this.#held = null;
    this.#onEnd?.();
  }
}

const shields = new Set<Element>();

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Returns what takes the shield away. */
function raiseShield({ x, y, width, height }: DOMRect): () => void {
  const shield = document.createElement('div');
  shield.dataset.shield = '';
  shield.style.cssText = `position:fixed;z-index:99;margin:0;touch-action:none;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  shields.add(shield);
  return () => {
    shields.delete(shield);
    shield.remove();
  };
}

function buttonsIn(nodes: NodeList): Element[] {
  return [...nodes].flatMap((node) =>
    node instanceof Element ? (node.matches(BUTTONS) ? node : [...node.querySelectorAll(BUTTONS)]) : [],
  );
}

/** The buttons and dialogs that have just taken the focus, or the place or the label of another. */
function intrudersIn(changes: readonly MutationRecord[]): Element[] {
  const relabelled = changes.flatMap(({ type, target, oldValue }) =>
    type === 'characterData' && wordsOf(oldValue) !== wordsOf(target.nodeValue)
      ? (target.parentElement?.closest('button') ?? [])
      : [],
  );
  const added = changes.flatMap(({ addedNodes }) => buttonsIn(addedNodes));
  const intrudes =
    added.some((button) => button.contains(document.activeElement)) ||
    changes.some(({ removedNodes }) => buttonsIn(removedNodes).length > 0);
  return [...relabelled, ...(intrudes ? added : [])].filter((button) => !isToggle(button));
}

export function guardInput(): void {
  let press: Tap | null = null;
  let held: Keystroke | null = null;
  let lowerTapShield: (() => void) | null = null;
  let marked: Element | null = null;

  /** The player has just done something, so a change of the page is no surprise. */
  const acted = new Recent<true>();
  const tap = new Recent<Tap>(() => {
    lowerTapShield?.();
    lowerTapShield = null;
  });
  /** The control on which Enter or Space has just been pressed. */
  const entered = new Recent<Seen>();
  /** The text box in which a word is being typed. */
  const typing = new Recent<Seen>();
  /** The control that got the focus too lately for Enter or Space to be meant for it. */
  const unarmed = new Recent<Element>(() => {
    marked?.setAttribute('aria-disabled', 'false');
    marked = null;
  });

  const observer = new MutationObserver((changes) => {
    if (tap.value && !lowerTapShield) {
      const { x, y, reach } = tap.value;
      if (isReplaced(tap.value, see(document.elementFromPoint(x, y))))
        lowerTapShield = raiseShield(new DOMRect(x - reach, y - reach, 2 * reach, 2 * reach));
    }

    // Before the first press there is no earlier screen for input to be meant for.
    const intruders = (press ?? held) && !acted.value ? intrudersIn(changes) : [];
    for (const intruder of intruders) {
      const covered = intruder.matches('dialog') ? null : intruder.getBoundingClientRect();
      afterHaste(raiseShield(covered ?? new DOMRect(0, 0, innerWidth, innerHeight)));
    }
    // Outside a modal dialog a shield would be inert.
    for (const shield of shields) if (shield.parentNode !== topLayer()) topLayer().append(shield);

    const focus = see(document.activeElement);
    const inherits = entered.value && isGone(entered.value) && isReplaced(entered.value, focus);
    if (focus.control && (inherits || intruders.some((intruder) => intruder.contains(focus.control)))) {
      entered.clear();
      unarmed.clear();
      unarmed.set(focus.control);
    }

    // A control that says whether it is ready, as a grid does, says no while it is unarmed.
    if (changes.some(({ target, attributeName }) => target === marked && attributeName === 'aria-disabled'))
      marked = null;
    marked ??= unarmed.value?.closest('[aria-disabled=false]') ?? null;
    marked?.setAttribute('aria-disabled', 'true');
    observer.takeRecords();
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterDataOldValue: true,
    attributeFilter: ['open', 'aria-label', 'aria-disabled'],
  });

  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void => addEventListener(name, listener, true);

  for (const name of ['pointerdown', 'mousedown', 'click'] as const)
    listen(name, (event) => event.target instanceof Element && shields.has(event.target) && swallow(event));
  for (const name of ['pointerup', 'click', 'input', 'popstate'] as const)
    listen(name, () => acted.set(true));

  listen('pointerdown', ({ x, y, pointerType }) => {
    const reach = pointerType === 'mouse' ? REACH_PX.mouse : REACH_PX.other;
    press = { ...see(document.elementFromPoint(x, y)), x, y, reach };
    for (const recent of [entered, typing, unarmed]) recent.clear();
  });
  listen('click', ({ x, y, detail }) => {
    // A click made by a key or a screen reader has no count, and one that ends a drag is no tap.
    if (!press || detail === 0 || Math.hypot(x - press.x, y - press.y) > press.reach) return;
    tap.clear();
    tap.set(press);
  });

  listen('keydown', (event) => {
    const { key, repeat, target } = event;
    const now = see(target);
    const activates = key === 'Enter' || key === ' ';
    // An input method hides which letter its keys make.
    const writes =
      key.length === 1 || event.isComposing || /^(Process|Unidentified|Dead|Backspace)$/.test(key);
    if (key === 'Shift') return;
    if (!repeat) held = { ...now, key };

    const isLeftOver = repeat && (activates || key === 'Escape') && held?.key === key && !isSame(held, now);
    const isStray = typing.value && isGone(typing.value) && (writes || activates);
    if (writes && typing.value && isStray) typing.set(typing.value);
    else if (writes && target instanceof HTMLInputElement && target.type === 'text') typing.set(now);
    else typing.clear();
    if (isLeftOver || isStray || (activates && unarmed.value === now.control)) return swallow(event);

    acted.set(true);
    unarmed.clear();
    if (activates && now.control) entered.set(now);
    else entered.clear();
  });
}
