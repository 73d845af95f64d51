import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

// jsdom lacks these.
Element.prototype.setPointerCapture = () => {};
Element.prototype.scrollIntoView = () => {};
window.scrollTo = () => {};
HTMLImageElement.prototype.decode = async () => {};
window.ResizeObserver ??= class {
  observe() {}
  disconnect() {}
};
HTMLDialogElement.prototype.showModal = function showModal() {
  this.open = true;
};
HTMLDialogElement.prototype.close = function close() {
  this.open = false;
};

afterEach(cleanup);
