// Leaves the page when its user signs out in another tab, or another user signs in there.
// The server changes the epoch cookie on both events, because scripts cannot read the session cookie.

const POLL_INTERVAL_MS = 1000;

const { epochCookie, signedOutUrl = "/" } = document.body.dataset;

/** @returns {string | undefined} */
function readEpoch() {
  return document.cookie.split("; ").find((cookie) => cookie.startsWith(`${epochCookie}=`));
}

const initialEpoch = readEpoch();
const timerId = setInterval(checkEpoch, POLL_INTERVAL_MS);

/** @returns {void} */
function checkEpoch() {
  if (readEpoch() === initialEpoch) return;
  clearInterval(timerId);
  // Hide the content first, since the navigation can fail or be delayed.
  document.body.hidden = true;
  location.replace(signedOutUrl);
}

// Browsers throttle or freeze the timers of background tabs.
document.addEventListener("visibilitychange", checkEpoch);
