// Scores are shown at once. The parts marked as pending are filled in when they are ready.

import "./playback.js";
import "./report_questions.js";

const RETRY_MS = 1500;
const MAX_RETRY_MS = 30000;

async function fillPending(delayMs = RETRY_MS) {
  const pending = document.querySelectorAll("[data-pending]");
  if (!pending.length) return;
  try {
    const html = await (await fetch(location.href)).text();
    const latest = new DOMParser().parseFromString(html, "text/html");
    for (const part of pending) {
      const ready = latest.querySelector(`#${part.id}:not([data-pending])`);
      if (!ready) continue;
      part.replaceChildren(...ready.childNodes);
      part.removeAttribute("data-pending");
    }
  } catch {
    // The server may be restarting, so ask again.
  }
  // A class can wait minutes for its coaching, and each poll renders the whole page.
  setTimeout(fillPending, delayMs, Math.min(1.1 * delayMs, MAX_RETRY_MS));
}

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "long" });
}
setTimeout(fillPending, RETRY_MS);
document.getElementById("print").onclick = () => print();
