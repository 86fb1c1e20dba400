// Runs before the page, in browsers far older than the build's target: it is not compiled, and uses no recent syntax.

/** A module with one SIMD instruction, as the solver has. Safari 16.4 was the first to take it. */
// biome-ignore format: bytes
var SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];

/** @returns {string} Why Tenace cannot run here, or nothing. */
function obstacle() {
  if (location.protocol === 'file:')
    return 'Tenace cannot be opened as a file. Put its folder on a web server, and open it from there.';
  var isRecent = window.CSS && CSS.supports('selector(:has(a))') && CSS.supports('width: 1cqw') && [].toSorted;
  if (isRecent && !window.WebAssembly)
    return 'Tenace needs WebAssembly, which is switched off in this browser. On an iPad or iPhone, Lockdown Mode does that.';
  if (isRecent && WebAssembly.validate(new Uint8Array(SIMD_MODULE))) return '';
  return 'This browser is too old for Tenace. It needs Safari 16.4 (an iPad or iPhone with iOS 16.4), Chrome or Edge 111, Firefox 121, or a later one.';
}

/** @param {string} sentence Shown in place of the page, which does not start without its root. */
function refuse(sentence) {
  var notice = document.createElement('p');
  notice.setAttribute('role', 'alert');
  notice.style.cssText =
    'max-width: 26em; margin: 15% auto; padding: 1.5em; background: #fbf8ef; color: #18201c; font: 24px/1.4 sans-serif';
  notice.textContent = sentence;
  document.body.replaceChild(notice, document.getElementById('root'));
}

if (obstacle()) refuse(obstacle());
