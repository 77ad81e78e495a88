// The card that goes with a question: pictures, a text, points to cover, and help.

import { byId, element } from "./page.js";

const NOTHING = { kind: "question", pictures: [], passage: "", points: [], help: "" };

export function showCard(card = NOTHING) {
  const shown = [...byId("pictures").children].map((image) => image.getAttribute("src"));
  if (String(shown) !== String(card.pictures.map(({ url }) => url))) {
    byId("pictures").replaceChildren(...card.pictures.map(({ url, title }) => element("img", { src: url, alt: title })));
  }
  byId("passage").textContent = card.passage;
  byId("help").textContent = card.help;
  byId("points").replaceChildren(
    ...card.points.map(({ text, done }) => element("li", { textContent: done ? `${text} ✓` : text, className: done ? "done" : "" })),
  );
  byId("card").hidden = !(card.pictures.length || card.passage || card.points.length || card.help);
  byId("stage").dataset.kind = card.kind;
  byId("stage").classList.toggle("with-pictures", card.pictures.length > 0);
}
