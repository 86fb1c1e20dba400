// These run in the page, so each stands alone.

/** Passes, and plays the first legal card, as fast as the table allows. Resolves when the result is shown. */
export function playToTheResult(): Promise<void> {
  const NEXT = '.desk > .bidding-box [data-call="Pass"]:enabled, .auction-end button, [data-card]:enabled';
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      if (!document.querySelector('.result')) return document.querySelector<HTMLElement>(NEXT)?.click();
      clearInterval(timer);
      resolve();
    }, 25);
  });
}

/** Gives `report` each call and played card as soon as it is drawn: "call 3 1NT", or "card ace of spades". */
export function reportMovesShown(): void {
  const { report } = globalThis as unknown as { report(move: string): void };
  const reported = new Set<string>();
  new MutationObserver(() => {
    const calls = [...document.querySelectorAll<HTMLElement>('.desk [data-made]')];
    const cards = [...document.querySelectorAll('.felt .trick .card')];
    for (const move of [
      ...calls.map((call, index) => `call ${index} ${call.dataset.made}`),
      ...cards.map((card) => `card ${card.ariaLabel}`),
    ]) {
      if (!reported.has(move)) report(move);
      reported.add(move);
    }
  }).observe(document, { subtree: true, childList: true });
}

/** Only the first event of each stream arrives. */
export function hearOnlyFirstEvents(): void {
  window.EventSource = class extends EventSource {
    constructor(url: string | URL) {
      super(url);
      let heard = 0;
      this.addEventListener('message', (event) => heard++ > 0 && event.stopImmediatePropagation());
    }
  };
}
