// Sends a learner's question about their report, and shows the answer.

const FAILURE_MESSAGE = "Viva could not answer just now. Please try again.";

/**
 * @param {string} url
 * @param {string} question
 * @returns {Promise<string>} The answer, or the reason why there is none.
 */
async function fetchAnswer(url, question) {
  try {
    const response = await fetch(url, { method: "POST", body: new URLSearchParams({ question }) });
    return (await response.json()).answer ?? FAILURE_MESSAGE;
  } catch {
    return FAILURE_MESSAGE;
  }
}

/**
 * @param {string} className
 * @param {string} text
 */
function appendToLog(className, text) {
  const paragraph = Object.assign(document.createElement("p"), { className, textContent: text });
  document.getElementById("question-log")?.append(paragraph);
  return paragraph;
}

/** @param {string} question */
async function askQuestion(question) {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("question-form"));
  appendToLog("asked", question);
  // Appended at once, so that each answer follows its own question.
  const reply = appendToLog("reply", "…");
  reply.textContent = await fetchAnswer(form.action, question);
}

// The listeners are on the document, because the form may arrive after the page has loaded.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.id !== "question-form") return;
  event.preventDefault();
  askQuestion(String(new FormData(form).get("question")));
  form.reset();
});
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "question" in target.dataset) askQuestion(target.innerText);
});
