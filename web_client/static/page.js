// Small helpers that the pages share.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** A passing problem needs nothing from the learner, so no way out of the page is offered. */
export function complain(message, { isPassing = false } = {}) {
  byId("problem").textContent = message;
  byId("problem").hidden = !message;
  byId("troubleshooting")?.toggleAttribute("hidden", !message || isPassing);
}

export function show(id) {
  for (const section of document.querySelectorAll(".panel section")) section.hidden = section.id !== id;
  byId(id).querySelector("h1").focus();
}
