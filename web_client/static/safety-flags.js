// Polls the unseen safety flags, so that a page that was left open shows a new one.

const REFRESH_INTERVAL_MS = 3000;
const REQUEST_TIMEOUT_MS = 10000;

/** @param {HTMLElement} region An element whose `data-url` serves its content. */
async function refreshFlags(region) {
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(region.dataset.url ?? "", { signal, redirect: "error" });
    if (response.ok) {
      const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
      // Replacing equal content would drop the focus and repeat the screen reader's announcement.
      if (body.innerHTML.trim() !== region.innerHTML.trim()) region.replaceChildren(...body.childNodes);
    }
  } catch {
    // The displayed flags stay until a request succeeds.
  }
  setTimeout(refreshFlags, REFRESH_INTERVAL_MS, region);
}

const region = document.getElementById("safety-flags");
if (region) setTimeout(refreshFlags, REFRESH_INTERVAL_MS, region);
