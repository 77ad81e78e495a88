// What the staff's pages share: confirming, printing, the voice's preview and the live view.

import "./playback.js";

const LIVE_EVERY_MS = 3000;
const LIVE_TIMEOUT_MS = 10000;
const LONGEST_PREVIEW = 600;
const voice = new Audio();

document.addEventListener("submit", (event) => {
  if (event.submitter?.matches(".confirm") && !confirm(`${event.submitter.textContent}?`)) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  if (target.id === "print") print();
  const text = target.dataset.preview && target.form.elements[target.dataset.preview].value.slice(0, LONGEST_PREVIEW);
  if (!text) return;
  voice.src = `/school/voice.wav?${new URLSearchParams({ text })}`;
  voice.play();
});

// The second click of a double click would submit the form again.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form button")?.type === "submit") event.preventDefault();
});

// Rows are reordered, so focus is restored by row id and by index within the row.
function replaceLiveContent(live, latest) {
  const focusable = "button, a, [tabindex]";
  const focused = document.activeElement;
  const scopeId = live.contains(focused) && focused.closest("[id]").id;
  const listControls = () => [...(document.getElementById(scopeId)?.querySelectorAll(focusable) ?? [])];
  const focusIndex = scopeId ? listControls().indexOf(focused) : -1;
  const { scrollLeft } = live.querySelector(".scroll");
  live.replaceChildren(...latest.childNodes);
  live.querySelector(".scroll").scrollLeft = scrollLeft;
  if (focusIndex >= 0) listControls()[focusIndex]?.focus({ preventScroll: true });
}

async function refresh(live) {
  let problem = "";
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(LIVE_TIMEOUT_MS) });
    const latest = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live");
    if (response.redirected) problem = "You are signed out. Reload the page to sign in again.";
    else if (!latest) problem = `The server answered with status ${response.status}. Trying again.`;
    else if (latest.innerHTML !== live.innerHTML) replaceLiveContent(live, latest);
  } catch {
    problem = "The server cannot be reached. Trying again.";
  }
  const notice = document.getElementById("live-error");
  const message = problem && `This view is out of date. ${problem}`;
  if (notice.textContent !== message) Object.assign(notice, { textContent: message, hidden: !message });
  setTimeout(refresh, LIVE_EVERY_MS, live);
}

const live = document.getElementById("live");
if (live) setTimeout(refresh, LIVE_EVERY_MS, live);
