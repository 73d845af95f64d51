import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

const useClicks = create(() => 0);

/** The least that React and zustand can show: what the game's start-up is measured against. */
function Counter(): ReactElement {
  const clicks = useClicks();
  return (
    <button type="button" data-ship onClick={() => useClicks.setState(clicks + 1, true)}>
      Clicked {clicks} times
    </button>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<Counter />);
