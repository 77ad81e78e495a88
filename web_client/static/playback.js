// The report's sound: the transcript and the pitch plot follow the recording, and words can be played.

const LEAD_S = 0.05;
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const examiner = new Audio();
// The stretch that is being played, and what follows it.
let stretch = null;

function play(answer, { start, end }, then = () => {}) {
  const audio = answer.querySelector("audio");
  for (const other of [examiner, ...document.querySelectorAll("audio")]) other.pause();
  if (!Number(end)) return then();
  stretch = { audio, end: Number(end) + LEAD_S, then };
  audio.currentTime = Math.max(0, start - LEAD_S);
  audio.play();
}

function follow(audio) {
  const answer = audio.closest(".answer");
  const time = audio.currentTime;
  if (stretch?.audio === audio && (time >= stretch.end || audio.ended)) {
    const { then } = stretch;
    stretch = null;
    audio.pause();
    then();
  }
  for (const word of answer.querySelectorAll(".word")) {
    word.classList.toggle("playing", !audio.paused && word.dataset.start <= time && time < word.dataset.end);
  }
  answer.querySelector(".playhead")?.setAttribute("transform", `translate(${100 * time})`);
  if (!audio.paused) requestAnimationFrame(() => follow(audio));
}

document.addEventListener("play", ({ target }) => follow(target), true);

document.addEventListener("click", ({ target }) => {
  if (target.dataset.turn) play(document.getElementById(`answer-${target.dataset.turn}`), target.dataset);
  if (!target.matches(".word")) return;
  const answer = target.closest(".answer");
  examiner.src = answer.querySelector("audio").src.replace(/\.\w+(?=\?|$)/, `/words/${target.dataset.position}.wav`);
  // Safari lets a script play an element only after it was played in a click. `play` pauses it again.
  examiner.play().catch(() => {});
  play(answer, target.dataset, () => examiner.play());
});

// One tab stop per transcript, with the arrow keys inside it.
document.addEventListener("keydown", ({ target, key }) => {
  if (!target.matches(".word") || !STEPS[key]) return;
  const words = [...target.parentElement.querySelectorAll(".word")];
  const next = words[words.indexOf(target) + STEPS[key]];
  if (!next) return;
  [target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
});
