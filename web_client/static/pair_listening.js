// The listening quiz of minimal pairs: Viva says one word of a pair, and the learner chooses it.

/** @param {string} id */
const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const pairs = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".pair"))];
const nextButton = getElement("next");
const replayButton = getElement("replay");
const audio = new Audio();
/** @type {HTMLButtonElement[]} The spoken word of each question. */
let targets = [];
let questionIndex = -1;
let correctCount = 0;
let isAnswered = false;

/** @param {HTMLElement} wordButton */
async function playWord(wordButton) {
  getElement("problem").hidden = true;
  audio.src = wordButton.dataset.audioUrl ?? "";
  try {
    await audio.play();
  } catch (error) {
    // A later word aborts this one, which is no failure.
    getElement("problem").hidden = error instanceof DOMException && error.name === "AbortError";
  }
}

/** Each pair occurs twice, with independent words, so that one answer does not reveal the other. */
function drawTargets() {
  return [...pairs, ...pairs].map((pair) => pair.querySelectorAll("button")[Math.floor(2 * Math.random())]);
}

function showNextQuestion() {
  if (++questionIndex === targets.length) {
    targets = drawTargets();
    questionIndex = correctCount = 0;
  }
  const target = targets[questionIndex];
  isAnswered = false;
  document.querySelector(".correct")?.classList.remove("correct");
  for (const pair of pairs) pair.hidden = !pair.contains(target);
  getElement("counter").textContent = `${questionIndex + 1} of ${targets.length}`;
  getElement("message").textContent = "Which word did you hear?";
  replayButton.hidden = false;
  replayButton.focus();
  nextButton.hidden = true;
  playWord(target);
}

/** @param {HTMLElement} wordButton */
function submitAnswer(wordButton) {
  const target = targets[questionIndex];
  const isCorrect = wordButton === target;
  const isLast = questionIndex === targets.length - 1;
  isAnswered = true;
  correctCount += Number(isCorrect);
  target.classList.add("correct");
  const verdict = isCorrect ? `Yes, “${target.textContent}”.` : `No, it was “${target.textContent}”. Press each word to compare them.`;
  getElement("message").textContent = isLast ? `${verdict} You got ${correctCount} of ${targets.length} right.` : verdict;
  nextButton.textContent = isLast ? "Start again" : "Next";
  nextButton.hidden = false;
  nextButton.focus();
}

nextButton.onclick = showNextQuestion;
replayButton.onclick = () => playWord(targets[questionIndex]);
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement && target.dataset.audioUrl)) return;
  if (target.closest(".pair") && !isAnswered) submitAnswer(target);
  else playWord(target);
});
