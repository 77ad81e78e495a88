// Names what stands between this device and an interview.

import { byId } from "./page.js";

const SOCKET_PATIENCE_MS = 5000;

function report(id, isFine, text) {
  byId(id).textContent = `${isFine ? "✓" : "✗"} ${text}`;
  byId(id).className = isFine ? "" : "alert";
}

/** Browsers refuse a service worker on a certificate that was only clicked through. */
async function isTrusted() {
  try {
    await (await navigator.serviceWorker?.register("/static/idle-worker.js"))?.unregister();
    return true;
  } catch (error) {
    return !/SSL|certificate/i.test(error.message);
  }
}

function socketWorks() {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/connection/socket`);
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(resolve, SOCKET_PATIENCE_MS, false);
  });
}

const isHttps = location.protocol === "https:";
const { url } = document.querySelector("[data-url]").dataset;
const cure = url.startsWith("https") ? `Open ${url} instead.` : "Start Viva with --classroom, or put it behind HTTPS.";
report("address", isSecureContext, isSecureContext ? "This address may use the microphone." : `This address is not secure, so the browser will not give it the microphone. ${cure}`);

const [trusted, works] = await Promise.all([!isHttps || isTrusted(), socketWorks()]);
const trustedText = isHttps ? "The browser reported no problem with the certificate." : "This address uses no certificate.";
report("certificate", trusted, trusted ? trustedText : "This device does not trust the certificate. Install it, or ask your school’s IT for a trusted one.");

const causes = `${isHttps ? "On an iPhone or iPad, the usual cause is a certificate that is not trusted. Otherwise a" : "A"} proxy or filter is blocking it: ask your school’s IT to let websockets through.`;
report("socket", works, works ? "The websocket works." : `The websocket is blocked. ${causes}`);
