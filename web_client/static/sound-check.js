// Tests the microphone, the room and the loudspeaker, before an attempt is spent.

import { byId, complain } from "./page.js";

// Loudness runs from 0 to 1 over 60 dB, and a frame lasts 50 ms.
const VOICE = 0.2;
const OVER_THE_ROOM = 8 / 60;
const WELL_OVER_THE_ROOM = 20 / 60;
const VOICE_FRAMES = 6;
const FEWEST_FRAMES = 40;
const MOST_FRAMES = 200;
const PATIENCE_MS = 6000;

const MUTE = "I cannot hear you. Check that the microphone is not muted, or choose another one in the browser’s settings. Then speak again.";
const DROWNED = "I hear only noise. Speak closer to the microphone, or move to a quieter place.";
const UNHEARD = "Turn up the volume, and check that your headphones or speakers are plugged in and chosen in the computer’s settings.";

/** Resolves, once the learner presses Start, to whether they want tap-to-talk. */
export function checkSound(context, microphone, avatar) {
  let heard = [];
  let room = 0;
  let hasPassed = false;
  const patience = setTimeout(() => complain(room > VOICE ? DROWNED : MUTE), PATIENCE_MS);
  avatar.state = "listening";

  async function play() {
    try {
      avatar.hush();
      const response = await fetch("/sound-check.wav");
      if (!byId("sound-check").hidden) await avatar.say(context, await response.arrayBuffer());
    } catch (error) {
      complain(`The sound could not be played (${error.message}). Please reload the page.`);
    }
    if (!byId("sound-check").hidden) avatar.state = "listening";
  }

  microphone.onFrame = (samples, loudness) => {
    byId("check-level").value = avatar.loudness = loudness;
    if (hasPassed) return;
    // A device sends perfect silence while it starts, which says nothing of the room.
    if (heard.length || samples.some(Boolean)) heard = [...heard.slice(-MOST_FRAMES), loudness];
    if (heard.length < FEWEST_FRAMES) return;
    const sorted = [...heard].sort((a, b) => a - b);
    const voice = sorted.at(-VOICE_FRAMES);
    room = sorted[Math.floor(sorted.length / 10)];
    const isNoisy = voice - room < WELL_OVER_THE_ROOM && room > 0;
    if (voice < VOICE || voice - room < OVER_THE_ROOM) return;
    clearTimeout(patience);
    complain("");
    byId("check-verdict").textContent = isNoisy
      ? "I can hear you, but it is noisy there. Come closer to the microphone, or use a headset."
      : "Good, I can hear you.";
    byId("tap-to-talk").checked = isNoisy;
    byId("playback").hidden = byId("start").disabled = byId("unheard").disabled = false;
    byId("start").focus();
    hasPassed = true;
    microphone.voiceLoudness = voice;
    play();
  };

  byId("unheard").onclick = () => {
    complain(UNHEARD);
    play();
  };
  return new Promise((resolve) => {
    byId("start").onclick = () => {
      complain("");
      avatar.hush();
      resolve(byId("tap-to-talk").checked);
    };
  });
}
