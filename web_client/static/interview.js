// The interview page: the welcome, the sound check, then the conversation.

import { Avatar } from "./avatar.js";
import { Conversation, reportDiscardedAudio } from "./conversation.js";
import { deliverBufferedAudio } from "./link.js";
import { createAudioContext, Microphone } from "./microphone.js";
import { Outbox } from "./outbox.js";
import { byId, complain, show } from "./page.js";
import { checkSound } from "./sound-check.js";

const avatar = new Avatar(byId("avatar"), byId("state"));
const microphone = new Microphone();
const cancelDelivery = deliverBufferedAudio(reportDiscardedAudio);
let context;

byId("check").onclick = async () => {
  const chosen = document.querySelector("[name=flow]:checked");
  if (!chosen) return complain("There is nothing for you to do just now.");
  const [topic, startCode] = ["select", ".start-code"].map((part) => chosen.closest(".choice").querySelector(part)?.value);
  if (startCode === "") return complain("Type the start code. Your teacher will give it to you.");
  const choice = { flow: chosen.value, assignment: chosen.dataset.assignment, resume: chosen.dataset.resume, topic, start_code: startCode };
  complain("");
  byId("check").disabled = true;
  try {
    context ??= createAudioContext();
    await microphone.open(context);
  } catch (error) {
    byId("check").disabled = false;
    return complain(error.message);
  }
  microphone.onLost = () => complain("Your microphone was disconnected. Plug it in again, and reload the page to go on.");
  byId("today")?.remove();
  // Back then reloads the page with the same flow selected.
  if (choice.flow) history.replaceState(null, "", `?${new URLSearchParams({ flow: choice.flow, topic: topic ?? "" })}`);
  show("sound-check");
  const tapToTalk = await checkSound(context, microphone, avatar);
  show("conversation");
  cancelDelivery(choice.resume);
  const start = { ...choice, microphone_checked: true, may_filter_audio: microphone.mayFilterAudio };
  new Conversation({ context, microphone, avatar, tapToTalk }, start, await Outbox.open(choice.resume));
};
