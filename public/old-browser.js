// Tells a browser that is too old for the game. It is served as written, in ES5, so that any browser can run it.
(function () {
  // The same test as src/app/browser-age.ts, which keeps the game from starting.
  if (
    'toSorted' in Array.prototype &&
    CSS.supports('color', 'color-mix(in srgb, red, red)') &&
    matchMedia('(width >= 0px)').matches
  )
    return;

  var MESSAGES = {
    en: 'This browser is too old for Battleship. Update it, or open this page in one of these or a newer one:',
    'pt-BR':
      'Este navegador é antigo demais para o jogo. Atualize-o ou abra esta página em um destes ou em um mais recente:',
    mk: 'Овој прелистувач е престар за играта. Ажурирајте го или отворете ја страницава во еден од овие или во понов:',
    ro: 'Acest browser este prea vechi pentru joc. Actualizează-l sau deschide pagina într-unul dintre acestea ori într-unul mai nou:',
  };
  var notice = document.createElement('main');
  notice.style.cssText =
    'display: block; max-width: 34em; margin: 2em auto; padding: 0 1em; font-family: sans-serif';
  Object.keys(MESSAGES).forEach(function (language) {
    var paragraph = notice.appendChild(document.createElement('p'));
    paragraph.lang = language;
    paragraph.style.marginBottom = '1.5em';
    paragraph.textContent = MESSAGES[language] + ' Chrome 111, Edge 111, Firefox 115, Safari 16.4.';
  });
  document.body.replaceChild(notice, document.getElementById('root'));
})();
